title: Hexcrawl
subtitle: One day, one hex
layout: zine
include: [hexcrawl]
omit: [ruling, also]
