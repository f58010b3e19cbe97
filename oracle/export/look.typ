// The book's data, and the colours and measures that its layout shares.
#let book = json("book.json")
#let (ink, faint, rule, accent) = (rgb("#211d18"), rgb("#6b6357"), rgb("#cfc6b6"), rgb("#8c3a1e"))
#let (yes, no, tint) = (rgb("#3d6b4f"), rgb("#a0472c"), rgb("#f4f0e8"))
#let colour(outcome) = if outcome.starts-with("yes") { yes } else if outcome.starts-with("no") { no } else { rule }

// One point on A5, and more or less on other papers, so that every size keeps its proportion.
#let unit = book.paper.type / 10.5 * 1pt
#let text-height = (book.paper.height - book.paper.top - book.paper.bottom) * 1mm

#let spaced(body) = text(size: 9 * unit, fill: faint, weight: "regular", style: "normal", tracking: 0.08em, smallcaps(body))
#let ragged(body) = { set par(justify: false, first-line-indent: 0pt); body }
