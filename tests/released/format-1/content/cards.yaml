layout: cards
size: index
