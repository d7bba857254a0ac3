#import "slips.typ": stationery

#let travellers(data) = stationery(data, 1, aside-size: 12pt, widths: (ns: 0.7fr, ew: 0.7fr, contract: 1.5fr, by: 0.7fr))
