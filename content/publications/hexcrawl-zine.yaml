title: Hexcrawl
subtitle: One day, one hex
layout: zine
include: [
  hexcrawl-day, move-or-search, sites-and-landmarks, weather, encounter-check, encounter-twist,
  lost-check, lost-direction, search-check, grime, grime-standards, haste, haste-mishap,
]
omit: [ruling, also]
