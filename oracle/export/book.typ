// The PDF's layout. book.json comes from pdf.py; a node in it is (tag, children, value), as in parsing.py.
#let book = json("book.json")
#let (ink, faint, rule, accent) = (rgb("#211d18"), rgb("#6b6357"), rgb("#cfc6b6"), rgb("#8c3a1e"))
#let (yes, no) = (rgb("#3d6b4f"), rgb("#a0472c"))
#let colour(outcome) = if outcome.starts-with("yes") { yes } else if outcome.starts-with("no") { no } else { rule }
#let spaced(body) = text(size: 9pt, fill: faint, weight: "regular", style: "normal", tracking: 0.08em, smallcaps(body))

// Where each face has its pips, on a grid of three by three.
#let pips = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
#let die(face, kept, has-pips) = {
  let (side, fore, back) = if kept { (10.5pt, white, ink) } else { (9pt, ink, white) }
  let tile = box.with(height: side, radius: 1.8pt, fill: back, stroke: 0.5pt + if kept { ink } else { faint })
  if has-pips {
    tile(width: side, baseline: side / 2 - 3pt, {
      // Unseen, but there for searching, copying and screen readers.
      place(center + horizon, text(size: 7pt, fill: back, face))
      for at in pips.at(int(face) - 1) {
        let (x, y) = (calc.rem(at, 3), calc.quo(at, 3)).map(step => side * (0.165 + 0.245 * step))
        place(top + left, dx: x, dy: y, circle(radius: side * 0.09, fill: fore))
      }
    })
  } else {
    let numeral = text(size: 7.5pt, fill: fore, number-type: "lining", face)
    tile(height: auto, inset: (x: 2.5pt), outset: (y: 2pt), numeral)
  }
}

#let picture(name, alt) = layout(room => {
  let natural = measure(image(name))
  let scale = calc.min(1, room.width / natural.width, 130mm / natural.height)
  image(name, alt: alt, width: natural.width * scale)
})

#let set-nodes(nodes) = for node in nodes {
  if type(node) == str { node; continue }
  let (tag, children, value) = node
  if tag == "p" {
    parbreak(); set-nodes(children); parbreak()
  } else if tag == "strong" { strong(set-nodes(children))
  } else if tag == "em" { emph(set-nodes(children))
  } else if tag == "br" { linebreak()
  } else if tag in ("die", "kept") { die(children.first(), tag == "kept", value == "pips")
  } else if tag == "dice" { if children.len() < 20 { box(set-nodes(children)) } else { set-nodes(children) }
  } else if tag == "basis" { text(size: 8.5pt, fill: faint, set-nodes(children)); h(0.25em)
  } else if tag == "roll" {
    // A long one must be able to cross pages.
    let long = repr(children).len() > 3000
    block(width: 100%, breakable: long, spacing: 1.15em, stroke: (left: 1.2pt + colour(value)), inset: (left: 9pt, y: 2.5pt), {
      set text(size: 9.5pt)
      set par(justify: false, first-line-indent: 0pt, spacing: 0.9em)
      set-nodes(children)
    })
  } else if tag == "blockquote" {
    block(spacing: 1.1em, inset: (left: 1.2em, right: 0.6em), text(style: "italic", set-nodes(children)))
  } else if tag == "s" { strike(set-nodes(children))
  } else if tag == "code" { raw(children.first())
  } else if tag == "pre" { raw(children.first(), block: true)
  } else if tag == "a" { link(value, text(fill: accent, set-nodes(children)))
  } else if tag == "img" { block(width: 100%, spacing: 1.2em, align(center, picture(value, children.first())))
  } else if tag == "hr" { block(width: 100%, spacing: 1.4em, align(center, text(fill: faint, tracking: 0.8em, "***")))
  } else if tag == "ul" { list(..children.map(item => set-nodes(item.at(1))))
  } else if tag == "ol" {
    enum(start: if value == "" { 1 } else { int(value) }, ..children.map(item => set-nodes(item.at(1))))
  } else if tag == "table" {
    let rows = children.map(group => group.at(1)).sum().map(row => row.at(1))
    let sides = (center: center, right: right)
    let cell((tag, children, value)) = table.cell(align: sides.at(value, default: start), {
      if tag == "th" { strong(set-nodes(children)) } else { set-nodes(children) }
    })
    table(columns: rows.first().len(), ..rows.sum().map(cell))
  } else {
    heading(level: calc.max(2, int(tag.last())), outlined: value != "", set-nodes(children))
  }
}

#let chapter(title, label: "", name: none, date: "") = {
  pagebreak(weak: true)
  // The heading itself is what the contents and the bookmarks show.
  show heading: align(center, {
    set par(justify: false, first-line-indent: 0pt)
    v(14mm)
    if label != "" { block(below: 1.1em, spaced(label)) }
    block(text(size: 20pt, weight: "regular", hyphenate: false, if name == none { title } else { name }))
    if date != "" { block(above: 1.1em, text(size: 9pt, weight: "regular", style: "italic", fill: faint, date)) }
    block(above: 1.1em, below: 9mm, line(length: 14mm, stroke: 0.6pt + accent))
  })
  heading(level: 1, title)
}

#set document(title: book.title, author: if book.author == "" { () } else { book.author })
#set page(paper: "a5", margin: (x: 19mm, top: 21mm, bottom: 22mm))
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, lang: book.lang)
#set par(justify: true, leading: 0.68em, spacing: 0.68em, first-line-indent: 1.2em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#set table(stroke: (_, y) => (bottom: 0.4pt + rule))
#show selector.or(list, enum, table): set block(spacing: 1em)
#show table: set par(justify: false)
#show raw.where(block: true): it => block(width: 100%, fill: rgb("#f4f0e8"), inset: 7pt, spacing: 1.1em, {
  set par(justify: false)
  it
})
#show heading: set par(justify: false)
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading: set text(size: 10.5pt)
#show heading.where(level: 2): set text(size: 13.5pt, weight: "regular", style: "italic", fill: accent)
#show outline.entry.where(level: 1): set block(above: 1.2em)
#show outline.entry.where(level: 1): set text(weight: "semibold")
#set outline.entry(fill: text(fill: rule, repeat(gap: 0.4em, ".")))

#page(align(center, {
  set par(justify: false, first-line-indent: 0pt)
  v(2fr)
  block(text(size: 28pt, hyphenate: false, book.title))
  if book.author != "" { block(above: 2em, text(size: 13pt, style: "italic", book.author)) }
  block(spacing: 2.6em, line(length: 22mm, stroke: 0.7pt + accent))
  block(spaced(book.span))
  block(above: 1em, text(size: 9pt, style: "italic", fill: faint, book.dates))
  v(3fr)
}))

#page({
  v(14mm)
  block(width: 100%, below: 9mm, align(center, text(size: 20pt, book.words.contents)))
  outline(title: none, depth: 2, indent: 1.2em)
})

#set page(footer: context align(center, text(size: 9pt, fill: faint, counter(page).display())))

#for part in book.parts {
  chapter(part.title, label: part.label, name: set-nodes(part.name), date: part.date)
  set-nodes(part.body)
}

#if (book.cast + book.threads + book.clocks + book.outcomes).len() > 0 {
  chapter(book.words.appendix)
  set par(justify: false, first-line-indent: 0pt)
  let section(title, items, body) = if items.len() > 0 { heading(level: 2, outlined: false, title); body() }
  let aside(words) = text(size: 9pt, fill: faint, words)

  section(book.words.cast, book.cast, () => for who in book.cast {
    let sheet = (who.stats, ..who.conditions).filter(words => words != "").join("; ")
    block(spacing: 1.1em, {
      strong(who.name); h(0.6em); aside(emph(who.role))
      if sheet != none { linebreak(); aside(sheet) }
      for note in who.notes { linebreak(); note }
    })
  })
  section(book.words.threads, book.threads, () => for thread in book.threads {
    block(spacing: 0.8em, { thread.title; h(0.6em); aside(emph(if thread.open { book.words.open } else { book.words.closed })) })
  })
  section(book.words.clocks, book.clocks, () => for clock in book.clocks {
    block(spacing: 0.8em, {
      clock.name; h(0.6em)
      for at in range(clock.segments) {
        box(circle(radius: 2.8pt, stroke: 0.5pt + ink, fill: if at < clock.filled { ink })); " "
      }
      aside(str(clock.filled) + "/" + str(clock.segments))
    })
  })
  section(book.words.outcomes, book.outcomes, () => block(breakable: false, grid(
    columns: (auto, auto, 1fr), column-gutter: 1em, row-gutter: 0.7em, align: (left + horizon, right + horizon, left + horizon),
    ..book.outcomes.map(row => (row.answer, str(row.count), rect(width: row.width * 1%, height: 7pt, fill: colour(row.outcome)))).sum(),
  )))
}
