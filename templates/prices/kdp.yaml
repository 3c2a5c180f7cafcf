# KDP's printing costs, from second-hand sources. Each pair is for a regular and a large trim.
read_in: "November 2026"
large_over: [6.12, 9]  # inches, in either direction
most_price: 250
markets:
  us: {currency: USD, sign: "$", full_rate_from: 9.99, shop: amazon.com}
  uk: {currency: GBP, sign: "£", full_rate_from: 7.99, shop: amazon.co.uk}
  eu: {currency: EUR, sign: "€", full_rate_from: 9.99, shop: "amazon.de, .fr, .it, .es and .nl"}
rates: [0.5, 0.6]
# A book of up to `flat_to` pages costs `flat`; a longer one, `fixed` and `page` for each page.
costs:
  paperback:
    black:
      flat_to: 110  # sources differ at exactly 110, by 3 cents at most
      us: {flat: [2.30, 2.84], fixed: 1.00, page: [0.012, 0.017]}
      uk: {flat: [1.93, 2.15], fixed: 0.85, page: [0.010, 0.012]}
      eu: {flat: [2.05, 2.48], fixed: 0.75, page: [0.012, 0.016]}
    colour:
      us: {fixed: 1.00, page: [0.0255, 0.0402]}
      uk: {fixed: 0.85, page: [0.020, 0.027]}
      eu: {fixed: 0.75, page: [0.024, 0.035]}
    premium-colour:
      flat_to: 40
      us: {flat: [3.60, 4.20], fixed: 1.00, page: [0.065, 0.080]}
      uk: {flat: [2.59, 3.24], fixed: 0.85, page: [0.0435, 0.0598]}
      eu: {flat: [2.85, 3.61], fixed: 0.75, page: [0.0525, 0.0715]}
  hardcover:
    black:
      flat_to: 108
      us: {flat: [6.80, 7.49], fixed: 5.65, page: [0.012, 0.017]}
      uk: {flat: [5.23, 5.45], fixed: 4.15, page: [0.010, 0.012]}
      eu: {flat: [5.95, 6.35], fixed: 4.65, page: [0.012, 0.016]}
    premium-colour:
      us: {fixed: 5.65, page: [0.065, 0.080]}
      uk: {fixed: 4.15, page: [0.045, 0.060]}
      eu: {fixed: 4.65, page: [0.057, 0.072]}
