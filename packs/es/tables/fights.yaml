# A condition reads in "Mara queda …" and "Lobos ya no están …", so it has neither gender nor number.
# One with no `when` fits any contest, even against a bridge.
conditions:
  - en apuros
  - en desventaja
  - al descubierto
  - al límite
  - bajo presión
  - sin margen
  - sin reservas
  - en mal estado
  - en la cuerda floja
  - a medio gas
  - de capa caída
  - a punto de ceder
  - con un punto débil
  - en las últimas

  - {text: sin resuello, when: combat}
  - {text: con una ceja abierta, when: combat}
  - {text: con la guardia baja, when: combat}
  - {text: contra las cuerdas, when: combat}
  - {text: con la vista nublada, when: combat}
  - {text: con un zumbido en los oídos, when: combat}
  - {text: con el costado dolorido, when: combat}
  - {text: sin equilibrio, when: combat}
  - {text: de rodillas, when: combat}
  - {text: con sangre en la boca, when: combat}
  - {text: con un corte feo, when: combat}
  - {text: sin reflejos, when: combat}
  - {text: con un hombro entumecido, when: combat}
  - {text: a ras de suelo, when: combat}
  - {text: con el miedo en el cuerpo, when: combat}
  - {text: sin sitio para retroceder, when: combat}

  - {text: sin aliento, when: chase}
  - {text: con la lengua fuera, when: chase}
  - {text: con calambres, when: chase}
  - {text: sin rumbo, when: chase}
  - {text: con piernas de plomo, when: chase}
  - {text: con un tobillo torcido, when: chase}
  - {text: con polvo en los ojos, when: chase}
  - {text: en mal terreno, when: chase}

  - {text: sin palabras, when: social}
  - {text: en evidencia, when: social}
  - {text: en ridículo, when: social}
  - {text: a la defensiva, when: social}
  - {text: en entredicho, when: social}
  - {text: sin argumentos, when: social}
  - {text: con la voz rota, when: social}
  - {text: de un humor de perros, when: social}

  - {text: con los nervios de punta, when: stealth}
  - {text: a contraluz, when: stealth}
  - {text: a ciegas, when: stealth}
  - {text: con una pierna dormida, when: stealth}
  - {text: con ganas de toser, when: stealth}
  - {text: sin paciencia, when: stealth}
  - {text: con la cabeza en otra parte, when: stealth}
  - {text: en vilo, when: stealth}

  - {text: sin apoyo firme, when: explore}
  - {text: bajo una capa de polvo, when: explore}
  - {text: en equilibrio precario, when: explore}
  - {text: a la intemperie, when: explore}
  - {text: al borde del colapso, when: explore}
  - {text: pendiendo de un hilo, when: explore}
  - {text: sin fuerza, when: explore}
  - {text: con señales de desgaste, when: explore}

# These help whoever has them, so Tab offers them as a bonus. The adjectives are for players who type their own.
good-conditions: [
  alerta, en guardia, en racha, en forma, en calma, en vena, a cubierto, a salvo, con ánimo, con ventaja, con suerte,
  con confianza, con fuerzas, con fuerzas renovadas, con la moral alta, con la cabeza fría, con el estómago lleno,
  de buen humor, sobre aviso, invisible, firme, bendecido, bendecida, concentrado, concentrada, decidido, decidida,
  descansado, descansada, inspirado, inspirada, oculto, oculta, preparado, preparada, protegido, protegida,
]

# The major condition of a player character at 0 stamina. Each reads in "Mara queda …", whatever the cause.
taken-out:
  - con una herida que no cierra
  - con tres costillas rotas
  - con un brazo inútil
  - con fiebre alta
  - sin poder tenerse en pie
  - con una cojera para meses
  - con mareos a cada paso
  - en los huesos
  - sin habla
  - con pesadillas cada noche
  - con un hueco en la memoria
  - con un temblor en las manos
  - con pánico a la oscuridad
  - sin fe en sus fuerzas
  - sin una moneda
  - sin provisiones
  - sin su recuerdo más querido
  - en cautiverio
  - en manos de desconocidos
  - en deuda con quien le salvó la vida

# One is drawn for each six that a helper rolls, whether the answer was Yes or No. <ally> is that helper.
teamwork:
  - <ally> se fija en el único detalle que no encaja
  - con <ally> te basta una mirada para repartir el trabajo
  - <ally> suelta una broma y el miedo se hace más pequeño
  - <ally> ya había dejado una salida preparada
  - un silbido de <ally> te ahorra el siguiente tropiezo
  - le copias a <ally> un truco que te servirá más veces
  - <ally> atrae todas las miradas y te deja las manos libres
  - <ally> te consigue un minuto con el que no contabas
  - resulta que <ally> hizo esto mismo hace años, y recuerda cómo sigue
  - ya no recuerdas por qué discutiste con <ally>
  - <ally> saca del bolsillo justo lo que va a hacer falta
  - <ally> piensa en voz alta y te regala el próximo paso
  - con <ally> vigilando, por una vez puedes dar la espalda a la puerta
  - <ally> te dice tres palabras que te sostienen el resto del día
  - <ally> contará esto de la manera que más te favorece
  - alguien de por aquí le debe un favor a <ally>
  - <ally> borra las huellas sin que se lo pidas
  - desde hoy tienes con <ally> una seña que nadie más entiende
  - <ally> carga con lo más pesado y te deja recobrar el aliento
  - <ally> hace sobre «<thread>» la pregunta que nadie había hecho
  - <npc> oirá hablar bien de <ally>, y de paso de ti
  - <ally> le encuentra a tu <gear> un uso que no conocías
  - <ally> le adivina una manía a <foe> y te la señala
  - de lejos, cualquiera diría que traes a una cuadrilla entera
  - cuatro ojos ven más que dos, y aparece un atajo para la vuelta
  - con el esfuerzo repartido, aún te quedan fuerzas
  - un curioso deja de mirar y arrima el hombro
  - lo que viste tú y lo que oyó <ally> encajan a la perfección

# A verb in braces takes its plural for a band, by the endings in words.yaml. Nothing else may agree with <foe>.
# `edge` counts in the hero's next attack: -1 is harder, and +1 is an opening.
tactic:
  # Anything that moves and fights
  - {text: "<foe> te {busca} la espalda, paso a paso", when: combat, edge: -1}
  - {text: "<foe> se te {echa} tan encima que no puedes ni armar el brazo", when: combat, edge: -1}
  - {text: "<foe> te {va} llevando hacia un rincón sin salida", when: combat, edge: -1}
  - {text: "<foe> te {obliga} a girar hasta que la luz te da en los ojos", when: combat, edge: -1}
  - {text: "<foe> se {pega} a <ally>: si fallas, ya sabes a quién le das", when: combat, edge: -1}
  - {text: "<foe> ya te {conoce} el amago, y no {vuelve} a caer", when: combat, edge: -1}
  - {text: "<foe> {gana} la altura y te {deja} a ti la cuesta", when: combat, edge: -1}
  - {text: "<foe> te {empuja} a donde el suelo resbala", when: combat, edge: -1}
  - {text: "<foe> {embiste}, {pasa} de largo y {tarda} en dar la vuelta", when: combat, edge: +1}
  - {text: "<foe> {pisa} en falso; tienes un instante, para golpear o para correr", when: combat, edge: +1}
  - {text: "<foe> se {distrae} con un estrépito a lo lejos", when: combat, edge: +1}
  - {text: "<foe> {protege} siempre el mismo lado, y ya ves por qué", when: combat, edge: +1}
  - {text: "<foe> {toma} impulso para acabar de una vez, y lo {descuida} todo", when: combat, edge: +1}
  - {text: "<foe> se {detiene} justo debajo de algo que cuelga de muy poco", when: combat, edge: +1}
  - {text: "<foe> te {corta} la retirada, y con eso {deja} libre el paso hacia delante", when: combat}
  - {text: "<foe> se {olvida} de ti y {va} por <ally>", when: combat}
  - {text: "<foe> {retrocede} sin motivo, como quien te lleva a alguna parte", when: combat}
  - {text: "<foe> {evita} pisar cierto trozo de suelo", when: combat}
  - {text: "<foe> te {rasga} la bolsa, y tus cosas ruedan entre los pies", when: combat}

  # Speaks and has hands
  - {text: "<foe> te {tira} un trapo a la cara y {viene} detrás", when: person, edge: -1}
  - {text: "<foe> te {pisa} un pie y no lo {suelta}", when: person, edge: -1}
  - {text: "<foe> te {da} recuerdos de <npc>, con una sonrisa que no te gusta", when: person, edge: -1}
  - {text: "<foe> {agarra} tu <gear> y {tira} con todo su peso", when: person, edge: -1}
  - {text: "<foe> {silba} dos veces, y alguien contesta", when: person, edge: -1}
  - {text: "<foe> te {llama} por un nombre que solo usaban en tu casa", when: person, edge: -1}
  - {text: "<foe> te {advierte} que, si {cae}, nunca sabrás la verdad de «<thread>»", when: person, edge: -1}
  - {text: "<foe> {gasta} en insultarte el aire que {necesita} para pelear", when: person, edge: +1}
  - {text: "<foe> {mira} hacia la salida, y ya van tres veces", when: person, edge: +1}
  - {text: "<foe> te {ve} bien la cara y {titubea}: «Esto no era lo acordado»", when: person, edge: +1}
  - {text: "<foe> se {agacha} a recoger un medallón, en plena pelea", when: person, edge: +1}
  - {text: "<foe> {pide} refuerzos a gritos; solo responde un perro", when: person, edge: +1}
  - {text: "<foe> te {propone} un trato: dejas tu <gear> y aquí no ha pasado nada", when: person}
  - {text: "<foe> {quiere} saber cuánto te pagan, y se {ríe} de antemano", when: person}
  - {text: "<foe> le {dice} a <ally> que esto no va con nadie más que contigo", when: person}
  - {text: "<foe> {intenta} tragarse un papel", when: person}

  # Has a weapon, which may be a blade or a gun
  - {text: "<foe> te {pone} el arma a un palmo de la cara y {empieza} a contar", when: armed, edge: -1}
  - {text: "<foe> {amenaza} a <ally> sin dejar de mirarte", when: armed, edge: -1}
  - {text: "<foe> {saca} de la bota una segunda arma", when: armed, edge: -1}
  - {text: "<foe> {apunta} a las piernas: alguien te quiere con vida", when: armed, edge: -1}
  - {text: "<foe> {pierde} un arma, que queda en el suelo a medio camino", when: armed, edge: +1}
  - {text: "<foe> se {cambia} el arma de mano para secarse el sudor", when: armed, edge: +1}
  - {text: "<foe> {engancha} el arma en su propia ropa", when: armed, edge: +1}
  - {text: "<foe> {empuña} un arma con la marca de alguien que conoces", when: armed}

  # Shoots or throws
  - {text: "<foe> {va} deshaciendo tu parapeto, tiro a tiro", when: ranged, edge: -1}
  - {text: "<foe> {pone} de por medio veinte pasos de campo abierto", when: ranged, edge: -1}
  - {text: "<foe> {cambia} de puesto, y no has visto adónde", when: ranged, edge: -1}
  - {text: "<foe> {tiene} que recargar: es ahora o nunca", when: ranged, edge: +1}
  - {text: "<foe> {acribilla} el sitio donde dejaste el abrigo", when: ranged, edge: +1}
  - {text: "<foe> ya no te {apunta} a ti, sino a lo que tienes encima", when: ranged}

  # Has a shield, or armour
  - {text: "<foe> {avanza} tras el escudo como una puerta que se cierra", when: shield, edge: -1}
  - {text: "<foe> te {aplasta} el brazo con el canto del escudo", when: shield, edge: -1}
  - {text: "<foe> {baja} el escudo un poco más con cada golpe", when: shield, edge: +1}
  - {text: "<foe> te {ofrece} el lado más duro y te {deja} cansarte", when: armour, edge: -1}
  - {text: "<foe> ya ni {esquiva}: {confía} en su coraza y {viene} de frente", when: armour, edge: -1}
  - {text: "<foe> se {estira} y {enseña} una juntura sin proteger", when: armour, edge: +1}
  - {text: "<foe> {acusa} el peso de la coraza; si corres ahora, no te {alcanza}", when: armour}

  # Several acting as one
  - {text: "<foe> se {abre} en abanico, y no te dan los ojos para tanto", when: band, edge: -1}
  - {text: "<foe> se {turna} para acosarte, y solo tú te cansas", when: band, edge: -1}
  - {text: "<foe> se {mete} en cuña entre <ally> y tú", when: band, edge: -1}
  - {text: "<foe> {ataca} a la vez y se {estorba}", when: band, edge: +1}
  - {text: "<foe> se {cede} el honor de ir delante, y nadie lo acepta", when: band, edge: +1}
  - {text: "<foe> se {divide}: la mitad se va por donde viniste", when: band}

  # An animal or a speechless monster
  - {text: "<foe> {desaparece} de tu vista; solo oyes respirar", when: beast, edge: -1}
  - {text: "<foe> {hace} presa en tu <gear> y {sacude}", when: beast, edge: -1}
  - {text: "<foe> {entra} y {sale}, midiendo hasta dónde llegas", when: beast, edge: -1}
  - {text: "<foe> {huele} la sangre y {pierde} toda cautela", when: beast, edge: -1}
  - {text: "<foe> se {alza} para asustarte y {enseña} el vientre", when: beast, edge: +1}
  - {text: "<foe> se {ensaña} con un jirón de tu ropa", when: beast, edge: +1}
  - {text: "<foe> se {encoge} al oír un golpe de metal, y puedes dar otro", when: beast, edge: +1}
  - {text: "<foe> no se {aparta} de un hueco donde algo pequeño gime", when: beast}
  - {text: "<foe> {mira} más tus provisiones que tu cuello", when: beast}

  # Zombies, golems and robots
  - {text: "<foe> te {sujeta} con la paciencia de una tenaza", when: mindless, edge: -1}
  - {text: "<foe> no {rodea} el obstáculo: lo {atraviesa}", when: mindless, edge: -1}
  - {text: "<foe> {pierde} un pedazo, y el pedazo te agarra el tobillo", when: mindless, edge: -1}
  - {text: "<foe> {repite} los mismos golpes en el mismo orden, y ya te los sabes", when: mindless, edge: +1}
  - {text: "<foe> {sigue} machacando el lugar donde estabas", when: mindless, edge: +1}
  - {text: "<foe> {va} siempre hacia el último ruido", when: mindless}

  # A chase, whoever is in front
  - {text: "<foe> {aprieta} el ritmo; igualarlo te costará todo lo que te queda", when: chase, edge: -1}
  - {text: "<foe> {lleva} la carrera a un terreno que {conoce} mejor que tú", when: chase, edge: -1}
  - {text: "<foe> {toma} un desvío que quizá salga más adelante", when: chase, edge: -1}
  - {text: "<foe> {salva} una zanja sin frenar; tú verás si saltas o rodeas", when: chase, edge: -1}
  - {text: "<foe> se {abre} demasiado en la curva", when: chase, edge: +1}
  - {text: "<foe> se {lleva} algo por delante y lo {va} arrastrando", when: chase, edge: +1}
  - {text: "<foe> {duda} en un cruce", when: chase, edge: +1}
  - {text: "<foe> {derriba} a alguien que pasaba, y nadie se para a ayudar", when: chase}
  - {text: "<foe> {da} un rodeo para evitar un tramo que parece inofensivo", when: chase}

  # An argument, a trial or a haggle
  - {text: "<foe> {cita} lo que dijiste antes, palabra por palabra, y suena fatal", when: social, edge: -1}
  - {text: "<foe> te {da} la razón en todo menos en lo que importa", when: social, edge: -1}
  - {text: "<foe> {sugiere} llamar a <npc>, a ver si cuenta lo mismo", when: social, edge: -1}
  - {text: "<foe> {calla}, y el silencio empieza a parecer culpa tuya", when: social, edge: -1}
  - {text: "<foe> {recoge} sus cosas: te queda una frase", when: social, edge: -1}
  - {text: "<foe> {niega} algo de lo que nadie había hablado", when: social, edge: +1}
  - {text: "<foe> {hace} un chiste cruel, y nadie se ríe", when: social, edge: +1}
  - {text: "<foe> te {ruega} que bajes la voz", when: social, edge: +1}
  - {text: "<foe> te {ofrece} la mitad, pero tiene que ser ya", when: social}
  - {text: "<foe> {mira} a <ally>: «¿Y tú te lo crees?»", when: social}
  - {text: "<foe> {insinúa} que todo sería más fácil si olvidaras lo de «<thread>»", when: social}

  # The foe is searching or watching
  - {text: "<foe> se {para} a escuchar justo cuando te pica la nariz", when: stealth, edge: -1}
  - {text: "<foe> {registra} los escondites por orden, y faltan dos para el tuyo", when: stealth, edge: -1}
  - {text: "<foe> {encuentra} una huella tuya y {busca} la siguiente", when: stealth, edge: -1}
  - {text: "<foe> se {instala} delante de la única salida", when: stealth, edge: -1}
  - {text: "<foe> {acude} a un ruido que, por una vez, no has hecho tú", when: stealth, edge: +1}
  - {text: "<foe> se {detiene} a un paso de ti, de espaldas", when: stealth, edge: +1}
  - {text: "<foe> se {aleja} de ti, pero hacia donde se esconde <ally>", when: stealth}
  - {text: "<foe> {vuelve} una y otra vez a comprobar el mismo rincón", when: stealth}

  # A thing with no mind
  - {text: "<foe> te {deja} las manos temblando; puedes parar o seguir con torpeza", when: explore, edge: -1}
  - {text: "<foe> {echa} a perder lo que llevabas hecho, y el mismo truco no servirá", when: explore, edge: -1}
  - {text: "<foe> {resulta} peor de lo que te contaron", when: explore, edge: -1}
  - {text: "<foe> te {agota} los recursos: queda para un buen intento o dos malos", when: explore, edge: -1}
  - {text: "<foe> te {concede} un respiro, que da para descansar o para avanzar", when: explore, edge: +1}
  - {text: "<foe> {tiene} su ritmo, y empiezas a entenderlo", when: explore, edge: +1}
  - {text: "<foe> te {trae} a la memoria un consejo que en su día despreciaste", when: explore, edge: +1}
  - {text: "<foe> {cede} un poco ante lo que hiciste sin querer", when: explore, edge: +1}
  - {text: "<foe> le {pasa} factura a <ally>, que jura estar bien", when: explore}
  - {text: "<foe> te {deja} una última ocasión de volver atrás", when: explore}

# The foe is out of the fight, and leaves the hero something to decide.
morale:
  - {text: "<foe> {levanta} las manos y {pregunta} si das de comer a los prisioneros", when: person}
  - {text: "<foe> se {rinde}: el encargo era darte un susto, nada más", when: person, thread: "¿Quién pagó a <foe>?"}
  - {text: "<foe> {huye} dejando un rastro que durará hasta que llueva", when: person}
  - {text: "<foe> {lanza} unas monedas hacia un lado y {corre} hacia el otro", when: person}
  - {text: "<foe> te {ofrece} lo que {sabe} de «<thread>» a cambio de cien pasos de ventaja", when: person}
  - {text: "<foe> {deja} de pelear y {pregunta} si te hace falta gente", when: person}
  - {text: "<foe> {escapa}, y te quedas con una manga en la mano y una llave en el dobladillo", when: person,
     thread: "¿Qué abre la llave de <foe>?"}
  - {text: "<foe> se {entrega} y te {pide} un ojo morado, para que se lo crean en casa", when: person}
  - {text: "<foe> {cede}: alguien tiene a su familia, y no había elección", when: person,
     thread: "¿Quién retiene a la familia de <foe>?"}
  - {text: "<foe> {promete} contar que moriste aquí, si te conviene", when: person}
  - {text: "<foe> se {rinde} ante <ally>; contigo no {quiere} ni hablar", when: person}
  - {text: "<foe> {compra} la paz con el santo y seña de esta noche", when: person}
  - {text: "<foe> {tira} la toalla y {asegura} que <npc> pagará el rescate", when: person,
     thread: "¿Qué une a <npc> con <foe>?"}
  - {text: "<foe> {sale} corriendo y {pierde} una lista de nombres; el tuyo es el tercero", when: person,
     thread: "¿Quién más está en la lista de <foe>?"}
  - {text: "<foe> {finge} un desmayo, con un ojo abierto", when: person}
  - {text: "<foe> {pide} tregua y algo con que vendarse", when: person}

  - {text: "<foe> {huye} hacia su guarida, y el rastro es fácil de seguir", when: beast}
  - {text: "<foe> se {tiende} y te {deja} llegar cerca, para rematar o para curar", when: beast}
  - {text: "<foe> {escapa} y {abandona} una presa que todavía respira", when: beast}
  - {text: "<foe> se {escabulle}, y en el suelo queda un collar con una placa", when: beast,
     thread: "¿Quién soltó a <foe>?"}
  - {text: "<foe> {toma} distancia y te {sigue} de lejos, por si caen sobras", when: beast}
  - {text: "<foe> {sale} de estampida hacia las casas más cercanas", when: beast}
  - {text: "<foe> se {retira}, y atrás queda una cría que te mira", when: beast}

  - {text: "<foe> se {para} a mitad de un golpe, quién sabe hasta cuándo", when: mindless}
  - {text: "<foe> {da} media vuelta, como si alguien llamara, y se {aleja} despacio", when: mindless}
  - {text: "<foe> {baja} la guardia y {parece} esperar tus órdenes", when: mindless}
  - {text: "<foe> se {desploma}, y entre los restos algo sigue latiendo", when: mindless}

  - {text: "<foe> {calcula} mal un giro; por el ruido, convendría ir a ver", when: chase}
  - {text: "<foe> no {puede} más y se {detiene}; tú decides cuánto te acercas", when: chase}
  - {text: "<foe> {frena} en seco: lo que hay delante da más miedo que tú", when: chase}
  - {text: "<foe> se {atasca} en un paso demasiado estrecho", when: chase}

  - {text: "<foe> {cede} en todo, con tal de que digas que te costó", when: social}
  - {text: "<foe> {acepta}, y {añade} una propina por cierta pregunta que no has hecho", when: social}
  - {text: "<foe> se {marcha} de malos modos y {olvida} sus papeles", when: social}
  - {text: "<foe> {admite} que la negativa venía de más arriba", when: social}
  - {text: "<foe> te {da} la razón y te {invita} a comer donde todos puedan verlo", when: social}

  - {text: "<foe> lo {deja} por hoy y se {va} sin mirar atrás", when: stealth}
  - {text: "<foe> se {asusta} de una sombra y {abandona} el puesto", when: stealth}
  - {text: "<foe> se {cansa} de buscar y se {duerme} junto a algo que te vendría bien", when: stealth}
