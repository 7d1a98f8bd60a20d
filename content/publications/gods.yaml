title: Gods
subtitle: Moods, miracles and holy places
layout: trifold
include: [divine-moods, miracles, shrines]
