title: Reactions
subtitle: How strangers and followers take to the party
layout: trifold
include: [reactions, uncertain-reactions, morale]
