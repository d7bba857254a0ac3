// The list of rounds in the middle of a table card, sized by arithmetic to the room that is left.

#import "theme.typ": *
#import "text.typ": longest, within

#let largest = 28pt
#let words-size = 12pt
#let note-line = 13.5pt
// The width of an average letter or digit, in ems, with a little to spare.
#let letter = 0.53

/// - card (dictionary): has `columns` and `rows`
/// - room (dictionary): the `width` and `height` to fill
#let rounds(card, room) = {
  let kinds = card.columns.map(column => column.kind)
  let moves = kinds.filter(kind => kind == "move").len()
  // One short tag fits beside a row. Anything more goes beneath it.
  let beside = moves <= 1 and card.rows.any(row => row.tags.len() > 0)
  let beneath = card.rows.map(row => {
    let tags = if beside { row.tags.slice(calc.min(1, row.tags.len())) } else { row.tags }
    (if tags.len() > 0 { (tags.join(" · "),) } else { () }) + row.notes
  })
  let per-line = (room.width - 4mm) / (words-size * 0.47)
  let lines = beneath.map(notes => notes.map(n => calc.ceil(longest((n,)) / per-line)).sum(default: 0))

  let head = if card.columns.any(c => c.heading.len() > 7) { 2 * note-line } else { note-line } + 3pt
  let wanted = head + lines.sum() * note-line + card.rows.len() * words-size
  // Below 1 only for more rounds or notes than any club's movement has.
  let squeeze = calc.min(1, room.height / wanted)
  let pitch = calc.min(15mm, (room.height - squeeze * (head + lines.sum() * note-line)) / card.rows.len())

  let letters = range(kinds.len()).map(i => longest(card.rows.map(row => row.cells.at(i))))
  let tag-width = if beside { (longest(card.rows.map(r => r.tags.at(0, default: ""))) * 0.5 + 0.5) * 13pt } else { 0pt }
  let widths(size) = range(kinds.len()).map(i => {
    let word = longest(card.columns.at(i).heading.split(" "))
    let its-size = if kinds.at(i) == "move" { within(0.72 * size, words-size, 16pt) } else { size }
    calc.max(letters.at(i) * letter * its-size, calc.max(word, if kinds.at(i) == "move" { 8 } else { 0 }) * 0.5 * words-size) + 4pt
  })
  let size = calc.min(largest, calc.max(0.72 * pitch, calc.min(pitch, if card.rows.len() <= 13 { 18pt } else { words-size })))
  while size > 8pt and widths(size).sum() + tag-width > room.width { size -= 0.5pt }
  let small = squeeze * words-size
  let move-size = calc.min(size, within(0.72 * size, words-size, 16pt))

  let (heights, marked, ends, cells) = ((squeeze * head,), (false,), (), ())
  let count = kinds.len() + int(beside)
  for (row, notes, count-of-lines) in card.rows.zip(beneath, lines) {
    heights.push(pitch)
    marked.push(row.marked)
    cells += row.cells.zip(kinds).map(((cell, kind)) => {
      if kind == "pair" { text(weight: "bold", cell) } else if kind == "move" { text(size: move-size, cell) } else { cell }
    })
    if beside {
      cells.push(text(size: calc.min(size, 13pt), weight: "bold", row.tags.at(0, default: "")))
    }
    if notes.len() > 0 {
      heights.push(squeeze * count-of-lines * note-line)
      marked.push(row.marked)
      cells.push(grid.cell(colspan: count, align: center + top, inset: (top: 1pt), {
        set par(leading: 0.42em)
        text(size: small, weight: "bold", notes.join("\n"))
      }))
    }
    ends.push(heights.len())
  }

  set text(size: size)
  set par(leading: 0.4em)
  let spare = (room.width - widths(size).sum() - tag-width) / kinds.len()
  grid(
    columns: widths(size).map(width => width + spare) + (if beside { (tag-width,) } else { () }),
    rows: heights,
    align: center + horizon,
    fill: (_, y) => if marked.at(y) { shade },
    ..card.columns.map(column => text(size: small, weight: "bold", column.heading)),
    ..if beside { ("",) },
    grid.hline(y: 1, stroke: rule),
    ..ends.map(y => grid.hline(y: y, stroke: hairline)),
    ..cells,
  )
}
