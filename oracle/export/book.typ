// The PDF's pages. book.json has the settings from typst_data.py, and says what to set, since a long book comes in batches:
// `front` for the cover, title and contents; `parts` of the story; `end-matter`; and how many pages come `before`.
// `entries` has each line of the contents as (level, title, page), if the story is in other batches.
#import "look.typ": *
#import "nodes.typ": scene, set-nodes, titled

#let paper = book.paper
#let drop = text-height / 12

// As much of `words` as fits on one line.
#let shortened(words, room) = {
  let letters = words.clusters()
  let count = calc.min(letters.len(), 120)
  let cut(count) = if count == letters.len() { words } else { letters.slice(0, count).join(default: "").trim() + "…" }
  while count > 1 and measure(cut(count)).width > room { count -= 1 }
  cut(count)
}

// The book's title and the session's, on every page but the session's first. Long ones take turns.
#let running-head(title) = context if query(heading.where(level: 1)).all(it => it.location().page() != here().page()) {
  set text(size: 8.5 * unit, style: "italic", fill: faint)
  ragged(context {
    let room = (paper.width - 2 * paper.side) * 1mm - 2 * text.size
    if measure(book.title + title).width < room { book.title + " "; h(1fr); title } else {
      align(center, shortened(if calc.even(book.before + here().page()) { book.title } else { title }, room))
    }
  })
}

#let opening(title, label: "", name: none, date: "") = titled(1, title, align(center, {
  set par(leading: 0.5em)
  v(drop)
  if label != "" { block(below: 1.1em, spaced(label)) }
  block(text(size: 20 * unit, weight: "regular", hyphenate: false, if name == none { title } else { name }))
  if date != "" { block(above: 1.1em, text(size: 9 * unit, weight: "regular", style: "italic", fill: faint, date)) }
  block(above: if date == "" { 1.6em } else { 1.1em }, line(length: 40 * unit, stroke: 0.6pt + accent))
  v(10 * unit)
}))

// The number has a width of its own, so that the contents take the same room whatever the numbers are.
#let entry(level, title, number, target) = {
  set text(weight: if level == 1 { "semibold" } else { "regular" })
  let above = if level == 1 { 1.2em } else { 0.68em }
  block(above: above, inset: (left: (level - 1) * 1.2em), link(target, grid(
    columns: (1fr, 2.2em), align: (start, end + bottom),
    { title; h(0.5em); box(width: 1fr, text(fill: rule, repeat(gap: 0.4em, justify: false, "."))) }, str(number),
  )))
}

#set document(..book.metadata)
#set page(
  width: paper.width * 1mm, height: paper.height * 1mm,
  margin: (x: paper.side * 1mm, top: paper.top * 1mm, bottom: paper.bottom * 1mm),
)
#set text(font: "Libertinus Serif", size: 10.5 * unit, fill: ink, lang: book.lang, region: book.region)
#set par(justify: true, leading: 0.68em, spacing: 0.68em, first-line-indent: 1.2em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
#set footnote.entry(separator: line(length: 25%, stroke: 0.4pt + rule), indent: 0pt, gap: 0.7em)
#show selector.or(list, enum): set block(spacing: 1em)
#show raw.where(block: true): it => block(width: 100%, fill: tint, inset: 7 * unit, spacing: 1.1em, ragged(it))
#show heading: set par(justify: false)
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading: set text(size: 10.5 * unit)
#show outline.entry: it => entry(it.level, it.element.body, it.element.location().page(), it.element.location())

#if book.front {
  if book.cover != none {
    page(margin: 0pt, context {
      let natural = measure(image(book.cover))
      // A picture of nearly the page's shape is trimmed to fill it. Any other is shown whole.
      let fit = if calc.abs(natural.width / natural.height * paper.height / paper.width - 1) < 0.07 { "cover" } else { "contain" }
      image(book.cover, alt: book.words.cover, width: 100%, height: 100%, fit: fit)
    })
  }
  page(align(center, ragged({
    set text(hyphenate: false)
    v(2fr)
    block(text(size: if book.title.len() > 60 { 20 * unit } else { 28 * unit }, { set par(leading: 0.45em); book.title }))
    if book.subtitle != "" { block(above: 1.8em, text(size: 15 * unit, book.subtitle)) }
    if book.author != "" { block(above: 2.4em, text(size: 13 * unit, style: "italic", book.author)) }
    block(spacing: 2.6em, line(length: 62 * unit, stroke: 0.7pt + accent))
    block(spaced(book.span))
    block(above: 1em, text(size: 9 * unit, style: "italic", fill: faint, book.dates))
    v(3fr)
  })))
  page(ragged({
    v(drop)
    block(width: 100%, below: 25 * unit, align(center, text(size: 20 * unit, book.words.contents)))
    if book.entries == none { outline(title: none, depth: 2) } else {
      for (level, title, number) in book.entries { entry(level, title, number, "page:" + str(number)) }
    }
  }))
}

#let folio = context align(center, text(size: 9 * unit, fill: faint, str(book.before + here().page())))
#let pages(title, body) = page(header: running-head(title), header-ascent: 36%, footer: folio, body)

#for part in book.parts {
  pages(part.title, {
    if part.opens { opening(part.title, label: part.label, name: set-nodes(part.name), date: part.date) }
    set-nodes(part.body)
  })
}

#let lists = book.end-matter
#if lists != none { pages(book.words.appendix, {
  opening(book.words.appendix)
  set par(justify: false, first-line-indent: 0pt)
  let section(title, items, body) = if items.len() > 0 { scene(title, title, listed: false); body() }
  let aside(words) = text(size: 9 * unit, fill: faint, words)

  section(book.words.cast, lists.cast, () => for who in lists.cast {
    let sheet = (who.stats, ..who.conditions).filter(words => words != "").join("; ")
    block(spacing: 1.1em, {
      strong(who.name); h(0.6em); aside(emph(who.role))
      if sheet != none { linebreak(); aside(sheet) }
      for note in who.notes { linebreak(); note }
    })
  })
  section(book.words.threads, lists.threads, () => for thread in lists.threads {
    block(spacing: 0.8em, { thread.title; h(0.6em); aside(emph(if thread.open { book.words.open } else { book.words.closed })) })
  })
  section(book.words.clocks, lists.clocks, () => for clock in lists.clocks {
    block(spacing: 0.8em, {
      clock.name; h(0.6em)
      for at in range(clock.segments) {
        box(circle(radius: 2.8 * unit, stroke: 0.5pt + ink, fill: if at < clock.filled { ink })); " "
      }
      h(0.3em); aside(str(clock.filled) + "/" + str(clock.segments))
    })
  })
  section(book.words.outcomes, lists.outcomes, () => block(breakable: false, grid(
    columns: (auto, auto, 1fr), column-gutter: 1em, row-gutter: 0.7em, align: (left + horizon, right + horizon, left + horizon),
    ..lists.outcomes.map(row => (row.answer, str(row.count), rect(width: row.width * 1%, height: 7 * unit, fill: colour(row.outcome)))).sum(),
  )))
}) }
