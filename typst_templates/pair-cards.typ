#import "slips.typ": slips

#let pair-cards(data) = {
  let size = if data.large { 18pt } else { 12pt }
  slips(data, if data.large { 1 } else { 2 }, (
    size: size,
    heading-size: size,
    least-pitch: 1.08 * size,
    pitch: 1.5 * size,
    ruled: false,
    widths: (13.5fr, 12fr, 21fr, 16fr, 17.5fr),
  ))
}
