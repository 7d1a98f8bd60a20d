title: Wilderness
subtitle: A day on the road, from weather to night watch
layout: trifold
include: [hexcrawl, chases]
omit: [ruling]
