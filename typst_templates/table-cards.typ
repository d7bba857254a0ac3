// A sheet for each table, which lies flat between four players; and one for each stand.

#import "theme.typ": *
#import "text.typ": fitted, within
#import "sheet.typ": area, logo, sheet
#import "rounds.typ": rounds

#let edge-depth = 22mm

/// One player's instructions, with the compass point nearest to that player.
#let edge(club, words) = align(center, stack(
  spacing: 2.4mm,
  ..if words.move != "" { (text(size: 19pt, weight: "bold", words.move),) },
  ..words.boards.map(line => text(size: 14pt, line)),
  ..if words.except != "" { (text(size: 12pt, weight: "bold", words.except),) },
  box(inset: (top: 0.6mm), badge(club, upper(words.name))),
))

#let number(club, card) = align(center, stack(
  spacing: 2.2mm,
  text(size: 12pt, weight: "bold", tracking: 0.06em, upper(card.label)),
  text(size: if card.number.len() > 2 { 72pt } else { 84pt }, weight: "bold", fill: accent(club), card.number),
))

/// The north or south end: the player's edge, with the table's number to the right of it.
#let end(club, card, words, corner: none) = grid(
  columns: (38mm, 1fr, 38mm),
  align: (left + bottom, bottom, right + bottom),
  inset: (bottom: 0.5mm),
  corner, edge(club, words), box(number(club, card)),
)

#let title(card, width) = stack(
  spacing: 2.2mm,
  fitted(card.title, 17pt, width, 9.5mm, weight: "bold"),
  text(size: 12pt, card.subtitle),
)

#let table-card(club, card) = {
  let inner = area(club).first() - 2 * edge-depth - 4mm
  let head = block(width: inner, stack(
    spacing: 2.4mm,
    title(card, inner),
    text(size: 14pt, weight: "bold", card.start),
  ))
  let notices = block(width: inner, {
    set text(size: 12pt)
    set par(leading: 0.42em, spacing: 0.7em)
    card.notices.map(par).join()
  })
  let gap = if card.rows.len() > 20 { 2mm } else { 4.5mm }
  let centre = layout(room => {
    let height = room.height - measure(head).height - measure(notices).height - 3 * gap
    stack(spacing: gap, head, rounds(card, (width: inner, height: height)), notices)
  })
  grid(
    rows: (auto, 1fr, auto),
    row-gutter: 3mm,
    rotate(180deg, end(club, card, card.north, corner: rotate(180deg, logo(club, 30mm, 22mm)))),
    grid(
      columns: (edge-depth, 1fr, edge-depth),
      rows: 100%,
      align: (left + horizon, center + horizon, right + horizon),
      rotate(90deg, reflow: true, box(edge(club, card.west))),
      centre,
      rotate(-90deg, reflow: true, box(edge(club, card.east))),
    ),
    end(club, card, card.south),
  )
}

#let stand-card(club, card) = {
  let (width, height) = area(club)
  grid(
    columns: (auto, 1fr),
    column-gutter: 9mm,
    align: bottom,
    inset: (top: 1mm),
    number(club, card),
    stack(spacing: 3.5mm, title(card, width - 45mm), text(size: 19pt, weight: "bold", card.place)),
  )
  v(2mm)
  text(size: if card.notices.first().len() > 150 { 12pt } else { 15pt }, card.notices.join(" "))
  let lines = card.rows.map(row => calc.max(row.in.len(), row.out.len())).sum()
  let pitch = within((height - 75mm) / (lines + 1), 12.5pt, 12mm)
  let size = within(0.72 * pitch, 12pt, if card.rows.any(row => row.out.first().len() > 22) { 14pt } else { 19pt })
  set text(size: size)
  set par(leading: pitch - 0.66 * size)
  table(
    columns: (28mm, 1fr, 1fr),
    align: (center, left, left),
    inset: (x: 2mm, y: (pitch - 0.66 * size) / 2),
    stroke: (_, y) => (bottom: if y == 0 { rule } else { hairline }),
    table.header(..card.columns.map(heading => text(size: 12pt, weight: "bold", heading))),
    ..card.rows.map(row => (row.round, row.in.join("\n"), text(weight: "bold", row.out.join("\n")))).flatten()
      .map(cell => table.cell(breakable: false, cell)),
  )
}

#let table-cards(data) = sheet(data, {
  for card in data.cards {
    page({
      counter(page).update(card.page)
      (if card.stand { stand-card } else { table-card })(data.club, card)
    })
  }
})
