// The story's nodes as content. A node is (tag, children, value), as typst_data.py writes it.
#import "look.typ": *
#import "tables.typ": fitted

// Where each face has its pips, on a grid of three by three.
#let pips = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
#let die(face, kept, has-pips) = {
  let (side, fore, back) = if kept { (10.5 * unit, white, ink) } else { (9 * unit, ink, white) }
  let tile = box.with(height: side, radius: 1.8 * unit, fill: back, stroke: 0.5pt + if kept { ink } else { faint })
  if has-pips {
    // The die stands out of its line, so that a line with dice is no taller than one without.
    box(width: side, height: 6 * unit, place(horizon, tile(width: side, {
      // Unseen, but there for searching, copying and screen readers.
      place(center + horizon, text(size: 7 * unit, fill: back.transparentize(100%), face))
      for at in pips.at(int(face) - 1) {
        let (x, y) = (calc.rem(at, 3), calc.quo(at, 3)).map(step => side * (0.165 + 0.245 * step))
        place(top + left, dx: x, dy: y, circle(radius: side * 0.09, fill: fore))
      }
    })))
  } else {
    let numeral = text(size: 7.5 * unit, fill: fore, number-type: "lining", face)
    tile(height: auto, inset: (x: 2.5 * unit), outset: (y: 2 * unit), numeral)
  }
}

// `node` is an "img", or a "sized" that holds one. A CSS pixel is three quarters of a point.
#let picture(node) = layout(room => {
  let (_, alt, name) = if node.first() == "sized" { node.at(1).first() } else { node }
  let natural = measure(image(name))
  let wanted = if node.first() == "sized" { calc.clamp(float(node.last()), 1, 10000) * 0.75pt } else { natural.width }
  let width = calc.min(wanted, room.width, natural.width * (0.78 * text-height / natural.height))
  image(name, alt: alt.join(default: ""), width: width)
})

#let callout-colour(kind) = {
  if kind in ("attention", "bug", "caution", "danger", "error", "fail", "failure", "missing", "warning") { no }
  else if kind in ("check", "done", "hint", "important", "success", "tip") { yes }
  else if kind in ("cite", "quote") { faint }
  else { rgb("#3f5f80") }
}

#let checkbox(state) = text(font: "DejaVu Sans Mono", style: "normal", weight: "regular", if state == "done" { "☑" } else { "☐" })

// An item's task, if it has one, and the rest of its nodes. In a loose list the task is inside a paragraph.
#let task-of(nodes) = {
  let first = nodes.at(0, default: "")
  if type(first) == str { return (none, nodes) }
  if first.first() == "task" { return (first.last(), nodes.slice(1)) }
  if first.first() != "p" { return (none, nodes) }
  let (task, rest) = task-of(first.at(1))
  (task, (("p", rest, ""),) + nodes.slice(1))
}

// A node whose footnotes only refer to notes that are set elsewhere.
#let referring(node) = if type(node) == str { node } else {
  (node.first(), if node.first() == "footnote" { () } else { node.at(1).map(referring) }, node.last())
}

// The contents and the bookmarks show `title`, and the page shows `body`, which may have a footnote.
#let titled(level, title, body, listed: true) = {
  show heading: block(width: 100%, sticky: true, ragged(body))
  heading(level: level, outlined: listed, title)
}

#let scene(title, body, listed: true) = {
  v(1.7em, weak: true)
  titled(2, title, listed: listed, text(size: 13.5 * unit, weight: "regular", style: "italic", fill: accent, body))
  v(0.95em, weak: true)
}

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
  } else if tag == "together" { box(set-nodes(children))
  } else if tag == "basis" { text(size: 8.5 * unit, fill: faint, set-nodes(children)); h(0.25em)
  } else if tag == "roll" {
    let bar = (left: 1.2pt + colour(value.outcome))
    block(width: 100%, breakable: value.long, spacing: 1.15em, stroke: bar, inset: (left: 9 * unit, y: 2.5 * unit), {
      set text(size: 9.5 * unit)
      set par(justify: false, first-line-indent: 0pt, spacing: 1.1em)
      set-nodes(children)
    })
  } else if tag == "blockquote" {
    block(spacing: 1.1em, inset: (left: 1.2em, right: 0.6em), text(style: "italic", set-nodes(children)))
  } else if tag == "callout" {
    let shade = callout-colour(value)
    block(width: 100%, spacing: 1.2em, fill: shade.lighten(92%), stroke: (left: 2pt + shade), inset: 0.8em, {
      set text(size: 9.5 * unit, style: "normal")
      set par(justify: false, first-line-indent: 0pt, spacing: 1em)
      block(sticky: children.len() > 1, below: 0.8em, text(fill: shade, strong(set-nodes(children.first().at(1)))))
      set-nodes(children.slice(1))
    })
  } else if tag == "mark" { highlight(fill: rgb("#fbe9a0"), extent: 0.05em, [#set-nodes(children)])
  } else if tag == "footnote" {
    if children == () { super(str(value)) } else {
      // The first paragraph follows the note's number on its line.
      let opening = if children.first().first() == "p" { children.first().at(1) } else { children.slice(0, 1) }
      footnote(numbering: _ => str(value), [#set-nodes(opening + children.slice(1))])
    }
  } else if tag == "task" { checkbox(value); " "
  } else if tag == "s" { strike([#set-nodes(children)])
  } else if tag == "code" { raw(children.join(default: ""))
  } else if tag == "pre" { raw(children.join(default: ""), block: true)
  } else if tag == "a" { link(value, text(fill: accent, [#set-nodes(children)]))
  } else if tag in ("img", "sized") { block(width: 100%, spacing: 1.2em, align(center, picture(node)))
  } else if tag == "figure" {
    let caption = ragged(text(size: 9 * unit, style: "italic", fill: faint, [#set-nodes(children.last().at(1))]))
    block(width: 100%, spacing: 1.3em, align(center, {
      block(sticky: true, picture(children.first()))
      block(above: 0.8em, caption)
    }))
  } else if tag == "hr" { block(width: 100%, spacing: 1.4em, align(center, text(fill: faint, tracking: 0.8em, "***")))
  } else if tag == "ul" {
    let items = children.map(item => task-of(item.at(1)))
    if items.all(item => item.first() == none) { list(..items.map(item => [#set-nodes(item.last())])) } else {
      // A list has one marker for all of its items.
      let row((task, nodes)) = (if task == none [•] else { checkbox(task) }, [#set-nodes(nodes)])
      block(spacing: 1em, inset: (left: 0.5em), grid(
        columns: (auto, 1fr), column-gutter: 0.45em, row-gutter: 0.68em, ..items.map(row).flatten(),
      ))
    }
  } else if tag == "ol" {
    enum(start: if value == "" { 1 } else { int(value) }, ..children.map(item => [#set-nodes(item.at(1))]))
  } else if tag == "table" {
    let rows = children.map(group => group.at(1)).sum().map(row => row.at(1))
    let cell((tag, children, _)) = if tag == "th" { strong([#set-nodes(children)]) } else [#set-nodes(children)]
    let side((_, _, value)) = (center: center, right: right).at(value, default: start)
    fitted(rows.map(row => row.map(cell)), rows.first().map(side), rows.map(row => cell(referring(row.first()))))
  } else if tag == "scene" { scene(value, set-nodes(children))
  } else {
    heading(level: calc.max(2, int(tag.last())), outlined: false, [#set-nodes(children)])
  }
}
