summary: "Black and grey, with fine walls: for older children and adults"
extend: base
