# Lengths are inches, line weights and type sizes points. A rule that is left out does not apply.
name: "a home or office printer"
bound: false
page_multiple: 1
inks: [colour, black, premium-colour]
least_line: 0.25
least_type: 5
cover:
  page_thickness: {white: 0.002252, cream: 0.0025}
bindings:
  booklet:
    page_multiple: 4
    is_imposed: true
    cover: {has_spine: false, beyond: 0}
