title: Reaction cards
subtitle: One roll, read many ways
layout: cards
include: [reaction-roll, haggling, morale-roll, weather, liars-combat, liars-hiring, shrine-prayer]
omit: [ruling, also]
