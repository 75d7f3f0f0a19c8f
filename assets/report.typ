// Sets any Lanebook report. Everything a person typed arrives in report.json as plain strings,
// so it is never read as markup. Black and greys only: the sheet is usually photocopied.

#let report = json("report.json")
#let logo = read("logo", encoding: none)
#let soft = luma(75)
#let band = luma(240)
#let dense = report.blocks.len() > 5
#let size = if dense { 8.4pt } else { 9.6pt }

#set document(title: report.league + ": " + report.title, date: none)
#set text(font: "Source Sans 3", size: size, fallback: false, hyphenate: false)
#set par(leading: 0.45em, spacing: 0.55em)
#set page(
  paper: if report.paper == "a4" { "a4" } else { "us-letter" },
  margin: (x: 34pt, top: 29pt, bottom: 40pt),
  footer-descent: 9pt,
  footer: context {
    set text(size: 7pt, fill: soft)
    let pages = "Page " + str(here().page()) + " of " + str(counter(page).final().first())
    grid(columns: (1fr, auto), column-gutter: 12pt, (report.league, report.title, report.subtitle).join(" · "), pages)
  },
)

#let bold(body) = text(weight: 600, body)
#let is-number(column) = column.fit not in ("text", "short")
// A very long word moves to a line of its own, and breaks only if it is too long for that too.
#let long-word = regex("[^\\s-]{19,}")
#let breakable(words) = if long-word not in words { words } else {
  words.split(" ").map(word => if long-word in word { box(word.clusters().chunks(4).map(array.join).join("\u{200b}")) } else { word }).join(" ")
}

#let heading(title) = if title != "" {
  block(above: if dense { 1em } else { 1.4em }, below: 0.45em, sticky: true, text(size: 1.25em, weight: 600, title))
}

// `gap` is the space before each figure; `title` takes the first heading's place on a card.
#let figures(it, rows, gap: 5pt, title: none) = context {
  let columns = it.columns
  let first-sum = rows.len() - it.sums
  let headings = columns.map(column => text(size: 0.88em, fill: soft, weight: 600, column.heading))
  let insets = columns.enumerate().map(((x, column)) => (
    left: if x == 0 or it.for_pen { 3pt } else if is-number(column) { gap } else if is-number(columns.at(x - 1)) { 12pt } else { 5pt },
    right: if x == columns.len() - 1 or it.for_pen { 3pt } else { 0pt },
    y: if it.for_pen { 6.2pt } else if dense and title != none and columns.len() > 2 { 2.6pt } else if dense { 2.05pt } else { 3.1pt },
  ))
  // Digits are all one width, so a column of figures is sized by counting them. Measuring every
  // cell instead would lay the whole sheet out twice.
  let widths = columns.enumerate().map(((x, column)) => if column.fit == "text" { 1fr } else if column.fit == "short" { auto } else {
    let digits = calc.max(0, ..rows.map(row => row.at(x).len()))
    let least = if it.for_pen and column.fit != "extra" { 27pt } else { 0pt }
    calc.max(least, digits * 0.52 * text.size, measure(headings.at(x)).width + 0.1pt) + insets.at(x).left + insets.at(x).right
  })
  let has-headings = columns.any(column => column.heading != "")
  if title != none {
    let spanned = if has-headings and title.len() <= 26 { columns.position(column => column.heading != "") } else { columns.len() }
    let title = grid.cell(colspan: spanned, align: left + bottom, bold(breakable(title)))
    headings = (title,) + if has-headings and spanned == columns.len() { headings } else { headings.slice(spanned) }
  } else if not has-headings { headings = () }
  let top = if headings.len() > columns.len() { 2 } else { calc.min(headings.len(), 1) }
  grid(
    columns: widths,
    align: columns.map(column => horizon + if is-number(column) { right } else { left }),
    inset: insets,
    fill: if not it.for_pen and title == none { (x, y) => if y >= top and y - top < first-sum and calc.odd(y - top) { band } },
    stroke: if it.for_pen { (x, y) => if y >= top { 0.4pt + luma(110) } },
    ..if top > 0 { (grid.header(..headings, grid.hline(stroke: 0.7pt)),) },
    ..if it.sums > 0 { (grid.hline(y: top + first-sum, stroke: 0.4pt + soft),) },
    ..for (y, row) in rows.enumerate() {
      for (x, (cell, column)) in row.zip(columns).enumerate() {
        let body = if column.fit == "text" and cell.len() > 18 { breakable(cell) } else { cell }
        (if it.for_pen and x == 0 and cell == "" { hide[0] } else if column.fit == "key" or y >= first-sum { bold(body) } else { body },)
      }
    },
  )
}

#let table-block(it) = if it.across == 1 {
  block(above: 0.5em, figures(it, it.rows, gap: if it.columns.len() > 12 or it.rows.any(row => row.any(cell => cell.len() > 34)) { 8pt } else { 16pt }))
} else {
  let length = calc.ceil(it.rows.len() / it.across)
  let parts = it.rows.chunks(length).map(rows => figures(it, rows))
  block(above: 0.5em, breakable: length > 12, grid(columns: (1fr,) * it.across, column-gutter: 14pt, ..parts))
}

#let cards(it) = {
  set text(size: if it.across == 3 { 0.93em } else { 1em })
  let for-pen = it.tables.first().for_pen
  for row in it.tables.chunks(it.across) {
    block(breakable: false, above: if for-pen { 17pt } else if dense { 0.6em } else { 1.1em }, below: 0pt, grid(
      columns: (1fr,) * it.across,
      column-gutter: if it.across == 2 { 18pt } else { 11pt },
      ..row.map(card => figures(card, card.rows, gap: if it.across == 3 { 4.4pt } else { 8pt }, title: card.title)),
    ))
  }
}

#let chart(it) = layout(space => {
  let (low, high) = (calc.quo(calc.min(..it.games), 50) * 50, (calc.quo(calc.max(..it.games), 50) + 1) * 50)
  let x(index) = 28pt + (space.width - 32pt) * index / (it.games.len() - 1)
  let y(pins) = 126pt - 120pt * (pins - low) / (high - low)
  block(width: 100%, height: 132pt, breakable: false, {
    for pins in (low, calc.quo(low + high, 2), high) {
      place(dy: y(pins) - 2.5pt, box(width: 20pt, align(right, text(size: 7.5pt, fill: soft, str(pins)))))
      place(line(start: (24pt, y(pins)), end: (space.width, y(pins)), stroke: 0.3pt + luma(170)))
    }
    for (index, pins) in it.games.enumerate() { place(dx: x(index) - 1.2pt, dy: y(pins) - 1.2pt, circle(radius: 1.2pt, fill: luma(130))) }
    let points = it.averages.enumerate().map(((index, pins)) => (x(index), y(pins)))
    place(curve(stroke: 1.2pt, curve.move(points.first()), ..points.map(curve.line)))
  })
})

#block(stroke: (bottom: 1.6pt), inset: (bottom: 6pt), below: 0pt, grid(
  columns: (auto, 1fr, auto),
  align: (bottom, bottom, right + bottom),
  if logo.len() > 0 { pad(right: 9pt, box(height: 34pt, image(logo, height: 34pt))) },
  pad(right: 12pt, text(size: if report.league.len() > 32 { 14pt } else { 20pt }, weight: 600, breakable(report.league))),
  box(width: 230pt, { text(size: 12.5pt, weight: 600, breakable(report.title)); linebreak(); text(size: 9.5pt, fill: soft, report.subtitle) }),
))

#for it in report.blocks {
  heading(it.title)
  if it.kind == "table" { table-block(it) }
  else if it.kind == "cards" { cards(it) }
  else if it.kind == "chart" { chart(it) }
  else if it.title == "" { block(above: 0.8em, text(size: 0.88em, fill: soft, it.lines.map(breakable).join(linebreak()))) }
  else { for line in it.lines { par(line) } }
}
