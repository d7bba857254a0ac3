#import "slips.typ": stationery

#let score-cards(data) = {
  let widths = (board: 10fr, vul: 10fr, contract: 15fr, by: 6fr, tricks: 10fr, tricks1: 10fr, plus: 10fr, minus: 10.5fr, points: 11fr)
  stationery(data, 2, size: 10pt, heading-size: 8pt, least-pitch: 5.2mm, widths: widths)
}
