# Every phrase, in Spanish. None has to agree with a name, whose gender the game does not know.

answers:
  yes-and: Sí, y…
  "yes": Sí
  yes-but: Sí, pero…
  no-but: No, pero…
  "no": "No"
  no-and: No, y…

roll:
  world: mundo
  versus: "{asker} contra {opponent}"
  unaware: por sorpresa
  roller: tira {who}
  coin: la moneda decide que tira {who}
  dice: {one: 1 dado, other: "{count} dados"}
  best: "{dice}, vale el mejor"
  worst: "{dice}, vale el peor"
  helps: "ayuda de {who}:"
  threw: se repitió un {faces}
  and-a: y un
  attack: "{who} ataca a {foe}"
  defend: "{who} se defiende de {foe}"
  at-stake: "{count} de aguante en juego"
  double: el golpe duele el doble
  graze: es solo un rasguño
  help-on-yes: Además…
  help-on-no: Aun así…
  tactic: táctica {edge}
  outnumbered: en minoría {edge}
  strike: "{foe} contraataca"
  strikes: "{foe} contraatacan"
  defends: "{who} se defiende"
  misses: El golpe falla.

narrator:
  event: "La historia da un giro:"
  consequence: "Aquello trae cola:"
  interrupted: "Pero antes:"
  altered: "No es lo que esperabas:"
  clock: "Se agota el reloj «{about}»:"
  tactic: "Acto seguido:"
  morale: "La moral se quiebra:"
  question: "Para empezar:"
  opening: Empieza la historia.
  fate: "Qué fue de {about}:"
  next-attack: "{edge} a tu próximo ataque"
  gives-up: se acabaron las ganas de pelear
  calm: "En lugar de eso: todo es como esperabas."
  epilogue: Epílogo
  averted: "Hubo un temor que nunca se cumplió: {outcome}"
  earlier: "Antes:"
  rules: "Desde aquí: {rules}."

odds:
  likely: probable
  unlikely: improbable
  very likely: muy probable
  very unlikely: muy improbable
  certain: seguro
  nearly certain: casi seguro
  almost certain: casi seguro
  sure thing: sin duda
  has to be: por fuerza
  somewhat likely: algo probable
  probably: probablemente
  even odds: a partes iguales
  unsure: incierto
  somewhat unlikely: poco probable
  doubtful: dudoso
  small chance: difícil
  no way: ni hablar
  nearly impossible: casi imposible
  impossible: imposible

terms:
  miss: fallo
  weak hit: éxito parcial
  strong hit: éxito total
  match: dobles
  # Rules, their values, and template sets
  chart: escala
  ladder: de mayor a menor
  evens: pares y nones
  two-dice: tope de dos dados
  twist-dice: dados de giro
  conditions: estados
  pvp: duelos entre protagonistas
  highest: tira el mejor
  agreed: tira quien actúa
  coin: a cara o cruz
  combat: combate
  dice: con dados
  stamina: con aguante
  style: tono
  standard: normal
  gritty: crudo
  heroic: heroico
  narrator: narrador
  wild: desatado
  foes: enemigos
  passive: pasivos
  active: activos
  "on": en uso
  "off": sin usar
  compact: compacto
  # Kinds of fight
  chase: persecución
  social: disputa
  stealth: sigilo
  explore: exploración
  # Tags that have rules, and gear with no name
  small: de-poco-bulto
  ranged: a-distancia
  two-handed: a-dos-manos
  light weapon: arma ligera
  medium weapon: arma media
  heavy weapon: arma pesada
  light armour: armadura ligera
  medium armour: armadura media
  heavy armour: armadura pesada
  shield: escudo
  item: objeto
  # Tables
  name: nombre
  stranger: alguien
  place: lugar
  find: hallazgo
  twist: giro
  event: suceso

# Only "arma" and "armadura" have a size, and both are feminine. A shield can be magic too.
sheet:
  stamina: aguante {amount}
  gear: "{kind} {natural} {size} {magic}"
  magic: con magia
  natural: natural
  light: ligera
  medium: media
  heavy: pesada
  weapon: arma
  armour: armadura
  shield: escudo
  item: objeto
  minor: leve
  moderate: de consideración
  major: grave

conditions:
  worn-down: sin fuerzas
  badly-hurt: con heridas graves
  hurt: con magulladuras

many:
  endings: [s]
  but-not-endings: [ss, us]
  but-not-words: [
    el, la, un, una, don, doña, sr, sra, señor, señora, fray, sor, doctor, doctora, capitan, capitana, sargento, rey,
    reina, padre, madre, andres, carlos, dolores, elias, ines, isaias, jeremias, jonas, lucas, luis, marcos, matias,
    mercedes, milagros, moises, nicolas, nieves, remedios, tobias, tomas, ulises, hercules, satanas, dios, caos, gas,
    marques, ciempies, crisis, guardaespaldas, cazarrecompensas, espantapajaros, guardabosques, rompehielos,
  ]
  # The noun comes first in Spanish, so the words that commonly follow it are here too: "Araña gigante" is a spider.
  stop-at: [
    de, del, con, sin, en, gigante, gigantes, enorme, enormes, salvaje, salvajes, feroz, feroces, mutante, mutantes,
    fuerte, fantasma, infernal, infernales, espectral, colosal, ancestral, polar, glacial, forestal, gris, grises,
    verde, verdes, azul, azules, negro, negra, negros, negras, blanco, blanca, blancos, blancas, rojo, roja, rojos,
    rojas, pardo, parda, viejo, vieja, joven, alfa, marino, marina, marinos, marinas, rabioso, rabiosa, rabiosos,
    rabiosas, hambriento, hambrienta, hambrientos, hambrientas, furioso, furiosa, herido, herida, venenoso, venenosa,
    venenosos, venenosas, maldito, maldita, malditos, malditas, viviente, vivientes, animado, animada, guardian,
    guardianes, asesino, asesina, asesinos, asesinas, bravo, podrido, podrida, colgante, roto, rota, helado, helada,
    blindado, blindada, cerrado, cerrada, crecido, electrica, movedizas, espeso, espesa, oscuro, oscura,
  ]

and: "y"
or: o
scene: Escena {number}
session: Sesión {number}
thread: trama
date: "{day} de {month} de {year}"
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]

book:
  lang: es
  sessions: Sesiones {first}–{last}
  scenes: Escenas {first}–{last}
  cover: Cubierta
  notes: Notas
  back: Volver al texto
  contents: Índice
  appendix: Apéndice
  cast: Reparto
  threads: Tramas
  clocks: Relojes
  outcomes: Resultados de las tiradas
  open: abierta
  closed: cerrada
  player: protagonista
  retired: salió de la historia
  kept: el que vale
  picture: imagen
  pack: "Se jugó con el paquete «{name}»."
  small-words: [a, al, con, de, del, e, el, en, la, las, lo, los, o, para, por, sin, u, un, una, "y"]

# The signs and the words before a colon are Lonelog's own. Other tools need them as they are.
lonelog:
  date: "Date: {date}"
  note: "(note: {words})"
  instead: "(retcon: en lugar del resultado anterior)"
  keep: vale el {face}
  defending: en defensa
  prompt-words: "tbl: Palabras clave -> {result}"
  idea: "tbl: Idea -> {result}"
  narration: "=> {label} {text}"
  harm: => {who} sufre {count} de daño
  fight-begins: => Empieza un combate.
  fight-grows: => El combate se extiende.
  fight-ends:
    0: => El combate {result}.
    one: => El combate {result} tras 1 asalto.
    other: => El combate {result} tras {count} asaltos.
  won: acaba en victoria
  lost: acaba en derrota
  drawn: acaba en tablas
  ended: se interrumpe
  rested: "@ {who} descansa"
  activated: "(note: la historia sigue ahora a {who})"
  clock-outcome: "(note: si se llena, {outcome})"
  clock-dropped: "(note: el reloj «{name}» deja de correr)"
  setting-changed: "(house: {name}, {value})"
  templates-chosen: "(note: el diario sigue el estilo {name})"
  pack-on: "(note: se activa el paquete «{name}»)"
  pack-off: "(note: se desactiva el paquete «{name}»)"
  shuffled: "(note: se baraja el mazo {name})"
  renamed: ahora se llama {name}
  stamina: Aguante
  gear: Equipo
  carried: Guardado
  traits: Rasgos
  flaw: "{name} (defecto)"
  points: Puntos FU {count}
  unhurt: sin daño
  out: fuera de combate
  retired: sale de la historia
  many: grupo
  single: individuo

digest:
  won: La lucha contra {foes} acaba en victoria.
  lost: La lucha contra {foes} acaba en derrota.
  drawn: La lucha contra {foes} acaba en empate.
  ended: La lucha contra {foes} se interrumpe.
  unfinished: La lucha contra {foes} continúa.
