summary: "The classic design, for readers with a fine pen"
extend: classic
least_corridor: 1.4mm
