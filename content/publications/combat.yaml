title: Combat
subtitle: Blows, answers and the spoils
layout: trifold
include: [reaction-combat, combat-reactions, attack-bonus, treasure]
