// A table that fits the page. Its cells wrap, then its type shrinks, and at last its columns go on in a table below.
#import "look.typ": *

#let padding = 0.45em
#let smallest = 6.5pt

// A column's width with each word on a line of its own, and with no cell wrapped.
#let widths(cells) = {
  let whole = cells.join(linebreak(), default: [])
  (least: measure({ show " ": linebreak(); whole }).width, most: measure(whole).width)
}

// The columns in groups that each fit the room. `repeated` are those that start every group.
#let bands(needs, room, repeated) = {
  let found = ((),)
  for at in range(needs.len()) {
    if found.last().len() > repeated.len() and (found.last() + (at,)).map(each => needs.at(each)).sum() > room {
      found.push(repeated)
    }
    found.last().push(at)
  }
  found
}

// Each column has what it needs, and a share of the rest by how much more it could use.
#let shared(needs, wishes, room) = {
  let (spare, wanted) = (room - needs.sum(), wishes.sum() - needs.sum())
  let share = if wanted > calc.max(spare, 0.01pt) { spare / wanted } else { 1 }
  needs.zip(wishes).map(((need, wish)) => need + (wish - need) * share)
}

// `rows` hold content, and the first is the head. `sides` has each column's alignment.
// `again` is the first column as it is repeated, without the text of its footnotes.
#let fitted(rows, sides, again) = block(spacing: 1.1em, width: 100%, ragged(layout(page => {
  let (room, usual) = (page.width, text.size)
  let edges = (2 * padding).to-absolute() + 0.2pt
  let natural = range(sides.len()).map(at => widths(rows.map(row => row.at(at))))
  // One long word or a picture must not make the whole table small.
  let needs = natural.map(each => calc.min(each.least, 9 * usual) + edges)
  let scale = calc.max(calc.min(0.92, room / needs.sum() - 0.001), calc.min(1, smallest / usual))
  let split = needs.sum() * scale > room
  if split { scale = calc.max(scale, 0.78) }
  let needs = needs.map(each => calc.min(each * scale, room))
  let wishes = natural.zip(needs).map(((each, need)) => calc.max(need, calc.min((each.most + edges) * scale, room)))
  let repeated = if needs.first() + calc.max(..needs) <= room { (0,) } else { () }
  set text(size: usual * scale, hyphenate: false)
  for band in if split { bands(needs, room, repeated) } else { (range(needs.len()),) } {
    let columns = shared(band.map(at => needs.at(at)), band.map(at => wishes.at(at)), room)
    let rows = if repeated == () or band.at(1, default: 1) == 1 { rows } else { rows.zip(again).map(((row, first)) => (first, ..row.slice(1))) }
    let cramped = band.zip(columns).map(((at, width)) => (natural.at(at).least + edges) * scale > width + 0.1pt)
    let cells(row) = band.zip(cramped).map(((at, cramped)) => if cramped {
      show regex("[^\\s\u{200b}]{10,}"): word => word.text.clusters().join("\u{200b}")
      row.at(at)
    } else { row.at(at) })
    block(spacing: 1.4em, table(
      columns: columns, align: band.map(at => sides.at(at)), inset: (x: padding, y: 0.5em),
      stroke: (_, y) => (bottom: if y == 0 { 0.6pt + faint } else { 0.4pt + rule }),
      table.header(..cells(rows.first())), ..rows.slice(1).map(cells).flatten(),
    ))
  }
})))
