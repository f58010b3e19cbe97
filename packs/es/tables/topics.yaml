# Topics for questions in Spanish. A detail finishes "Sí, y…", "Sí, pero…", "No, pero…" or "No, y…".
#
# - The subject's gender and number are unknown, so a detail has a subject of its own, or says "su" or "tú".
# - A negation swaps the Yes details with the No details, so each must stand alone.
# - No detail begins with the sound of "i", before which "y" would have to be "e".
# - Accents are not read, so "escapo" is also "escapó". Such topics do not say who acted.
# - Plurals in -s match by themselves. Every other form is listed.
# - Of two phrases of one length, the topic with fewer phrases wins. Verbs are joined with "/" and adjectives are
#   listed apart, so that "¿Abro la puerta cerrada?" is about opening.

topic-grammar:
  extend: true
  determiners: el, la, los, las, un, una, unos, unas, al, este, esta, estos, estas, ese, esa, esos, esas, aquel, aquella,
    mi, mis, su, sus, nuestro, nuestra, nuestros, nuestras, algún, alguna, algunos, algunas, ningún, ninguna, otro, otra,
    otros, otras, mucho, mucha, muchos, muchas, más, suficiente, suficientes, buen, buena
  asides: muy, ya, aún, todavía, también, realmente, bastante, demasiado, tan, aquí, ahí, allí, acá, allá, ahora
  negations: sin, ni, nadie, ningún, ninguna, ninguno, tampoco, jamás, evito, evitar, evitamos, impido, impedir, impedimos
  lead-ins: y, pero, entonces, bueno, pues

# Places and things

cerrado:
  about: cerrado, cerrada, atrancado, atrancada, sellado, sellada, trancada, candado, cerrojo, con llave, bajo llave,
    echada llave, tiene/tenía cerradura
  opposite: abierto, abierta, entreabierto, entreabierta, entornada
  yes-and:
    - alguien ha partido la llave dentro de la cerradura
    - el cierre es nuevo, y mucho mejor de lo que este sitio merece
    - hay además un sello de lacre, que delatará a quien lo rompa
  yes-but:
    - las bisagras quedan de tu lado
    - text: el óxido se ha comido el cierre, y bastaría un buen golpe
      later: alguien ha venido a cambiar aquel cierre oxidado, ha visto tus huellas y las está siguiendo
    - queda una rendija por la que se puede mirar
  no-but:
    - los goznes chillan al menor movimiento
    - algo estorba por dentro y solo deja un palmo de hueco
    - text: un cabello pegado en la juntura dirá si alguien ha abierto
      later: quien pegó aquel cabello en la juntura ha vuelto a mirarlo, y ya pregunta por ti
  no-and:
    - la llave sigue puesta, con otras tres en la misma anilla
    - han arrancado el cierre de cuajo, y las astillas son de hoy
    - una cuña impide cerrar, como si alguien pensara volver con prisa

abrir:
  about: abro/abrí/abrimos/abrir/abrirlo/abrirla/fuerzo/forcé/forzamos/forzar/forzarlo/forzarla/ganzúa, se abre/abren/abrió,
    derribo/derribar/tumbo puerta
  yes-and:
    - no queda ni un arañazo, y podrás volver a cerrar
    - el mismo truco servirá con cualquier cierre de este lugar
    - todo ocurre con un chasquido que apenas oyes tú
  yes-but:
    - text: el destrozo se ve a diez pasos
      later: han descubierto el cierre destrozado, y están registrándolo todo, rincón por rincón
    - ya no habrá manera de volver a cerrar
    - el último tirón resuena por todas partes
  no-but:
    - algo ha cedido por dentro, y con una palanca bastaría
    - ahora sabes exactamente qué forma tiene la llave
    - por el resquicio alcanzas a ver parte de lo que hay detrás
  no-and:
    - cae un segundo pasador, más grueso que el primero
    - text: algo tuyo se parte y se queda dentro del mecanismo
      later: han sacado del mecanismo el trozo que dejaste, y alguien lo ha reconocido
    - el forcejeo atrae unos pasos

trampa:
  about: hay/había/tiene/tenía/tienen/esconde/oculta/queda/con trampa/cepo, encuentro/veo/detecto trampa
  there: trampas END
  yes-and:
    - la primera está a la vista para que retrocedas hacia la segunda
    - ya tienes el pie sobre el resorte
    - el mecanismo está recién engrasado y unido a una campana
  yes-but:
    - una mancha vieja señala justo dónde golpea
    - text: ya saltó una vez, y nadie ha venido a rearmarla
      later: quien cuida las trampas ha empezado su ronda, y viene detrás de ti
    - quien la puso dejó una marca de tiza para no caer en ella
  no-but:
    - hay agujeros recién hechos para instalar una
    - comprobarlo te lleva un rato que no te sobraba
    - text: el polvo guardará la marca de todo lo que toques
      later: alguien ha leído tus marcas en el polvo, y sabe qué tocaste y hacia dónde fuiste
  no-and:
    - las piezas de una siguen en su caja, por si quieres montarla tú
    - el desgaste muestra que por aquí se trajina a diario y sin cuidado
    - nadie contaba con que un extraño llegara tan lejos

emboscada:
  about: emboscada/encerrona/celada/emboscan, es/era/será trampa, tiende/tienden/tendido/tendieron trampa,
    me/nos acecha/acechan
  yes-and:
    - la retirada ya está cortada
    - solo alguien de tu confianza pudo decirles cuándo vendrías
    - traen cuerdas y un saco, porque te quieren con vida
  yes-but:
    - un estornudo los delata antes de tiempo
    - text: esperaban a otra persona, y por un momento dudan
      later: la persona a quien esperaban en aquella emboscada te busca para saber qué les dijiste
    - falta por llegar quien debía cubrir la salida
  no-but:
    - el sitio es perfecto para una, y tendrás que volver por él
    - text: alguien toma nota de tu llegada y se marcha
      later: quien tomó nota de tu llegada regresa, y esta vez trae compañía
    - tus precauciones se notan, y no sientan bien
  no-and:
    - quienes podrían tendértela te buscan muy lejos de aquí
    - te sobra tiempo para preparar tú una
    - aquí el único motivo de alarma eres tú

vigilancia:
  about: hay/había/tiene/tenía/queda/quedan/veo guardia/centinela/vigilante/vigía/patrulla/cámara/soldado/policía,
    vigilado, vigilada, custodiado, custodiada, vigilancia, alguien/nadie vigila/vigilando, hay alguien/nadie vigilando
  there: guardias/centinelas END
  opposite: desprotegido, desprotegida, desguarnecido, desguarnecida
  yes-and:
    - cada puesto queda a la vista del siguiente
    - hoy han doblado el turno, como si esperasen a alguien
    - tienen perros, y el aire va de ti hacia ellos
  yes-but:
    - el relevo se retrasa, y el turno de ahora se cae de sueño
    - toda la atención está puesta en la entrada principal
    - text: a quien manda el turno le deben tres meses de paga
      later: alguien de aquella guardia mal pagada te ofrece el santo y seña, y quiere cobrar hoy
  no-but:
    - hay un taburete vacío y una taza que todavía humea
    - text: una ronda pasa de tarde en tarde, sin hora fija
      later: la ronda sin hora fija ha dado con tu rastro, y aprieta el paso
    - cualquiera que se asome puede verte
  no-and:
    - el cuadro de turnos está colgado a la vista, con todos sus huecos
    - en el puesto han dejado un capote de uniforme y un farol
    - algo más urgente se ha llevado a todo el mundo al otro extremo

gente:
  about: hay/había/queda/vive/veo/encuentro alguien/nadie/gente, habitado, habitada, concurrido, concurrida, hay testigo,
    alguien/nadie dentro/adentro
  opposite: deshabitado, deshabitada, abandonado, abandonada, desierta, está desierto, estoy/estamos solo/sola,
    sala/casa/calle/habitación/taberna está vacía, vacía sala/casa/calle/habitación/taberna
  yes-and:
    - se oyen varias voces, y una acaba de decir tu nombre
    - "alguien viene derecho hacia ti: <stranger>"
    - llevan aquí lo bastante para conocer cada rincón
  yes-but:
    - es una sola persona, y está recogiendo para irse
    - text: es alguien que tampoco debería estar aquí
      later: la persona que tampoco debía estar allí ha caído, y ofrece tu descripción a cambio de su libertad
    - una discusión a media voz acapara toda su atención
  no-but:
    - queda comida a medio terminar, todavía tibia
    - text: una nota dice «Vuelvo enseguida»
      later: quien dejó la nota de «Vuelvo enseguida» ha vuelto, echa algo en falta y te culpa a ti
    - un gato bien alimentado sale a recibirte
  no-and:
    - el polvo lleva meses sin recibir una pisada
    - quien estuvo aquí salió tan deprisa que dejó el calzado
    - hay una lista de nombres a la vista, todos tachados

criaturas:
  about: hay/había/queda/quedan/veo/aparece/aparecen monstruo/enemigo/bestia/criatura/lobo/bandido/animal/animales/fiera/orco/goblin/zombi/rata/pirata,
    hay/había algo vivo
  there: enemigos/monstruos END
  yes-and:
    - por el ruido, lo que ves es solo la avanzada
    - estás entre su guarida y su comida
    - ya hay movimiento a tu espalda
  yes-but:
    - de momento, otra presa ocupa su atención
    - text: hay sangre en su rastro, porque algo peor anda cerca
      later: lo que dejó sangrando a aquellas criaturas ha encontrado un rastro nuevo, que es el tuyo
    - un paso estrecho te separa del peligro, y es fácil de defender
  no-but:
    - hay huesos roídos, y algunos son de esta semana
    - text: encuentras una guarida vacía, con el lecho caliente
      later: lo que dormía en aquella guarida ha vuelto, ha olido tu visita y ha salido a buscarte
    - algo aúlla a lo lejos, y algo le contesta
  no-and:
    - alguien ha limpiado la zona antes que tú, y no recogió el botín
    - no se oye ni un insecto
    - puedes registrarlo todo con calma

hallazgo:
  about: hay/había/queda/contiene/guarda/lleva/tiene algo/nada, encuentro/encontré/encontramos/encontrar/encontrarlo/encontrarla/hallo/hallamos/hallar
  opposite: cofre/caja/cajón/baúl/bolsa está vacío/vacía, vacío/vacía cofre/caja/cajón/baúl/bolsa
  yes-and:
    - "el registro da para más: <find>"
    - hay también una nota con una fecha, que es la de mañana
    - nada indica que alguien más haya buscado aquí
  yes-but:
    - text: dejas señales claras de haber estado buscando
      later: alguien ha seguido las señales de tu búsqueda, y quiere saber qué encontraste
    - la búsqueda te lleva el triple de lo previsto
    - otra persona lo ha visto a la vez que tú
  no-but:
    - una marca reciente indica que llegas tarde por muy poco
    - "das con algo que no buscabas: <find>"
    - ya solo te queda un sitio donde mirar
  no-and:
    - alguien se te ha adelantado, y sabía muy bien dónde mirar
    - text: mientras buscas se te cae algo tuyo, y no lo notas
      later: lo que se te cayó mientras buscabas está ahora en manos de quien menos te conviene
    - alguien te ha visto rebuscar, y viene a preguntar por qué

rastro:
  about: huella/rastro/pisada/rastreo/rastrear, hay/había/encuentro/encontré/veo/deja/dejó/dejaron/queda/quedan/sigo/seguir huella/rastro/pisada/pista/indicio
  yes-and:
    - las señales son de hace menos de una hora
    - se nota que quien las dejó cojea y lleva peso
    - entre las señales hay un jirón de tela fácil de reconocer
  yes-but:
    - las señales apuntan en dos direcciones distintas
    - text: todo está tan claro que parece puesto a propósito
      later: aquel rastro tan claro era un cebo, y quien lo puso acaba de cerrarte la vuelta
    - dentro de una hora no quedará nada que seguir
  no-but:
    - alguien lo ha limpiado todo, y esa limpieza es de profesional
    - desde aquí solo se puede haber ido a dos sitios
    - text: cerca vive alguien que se fija en todo el que pasa
      later: quien se fija en todo el que pasa viene a venderte lo que vio, y tiene otro comprador esperando
  no-and:
    - las únicas huellas claras son ahora las tuyas
    - pierdes una hora tras una señal que no era nada
    - tus idas y venidas han borrado lo poco que pudiera quedar

valor:
  about: valioso, valiosa, tesoro, botín, hay/había/tiene/lleva/encuentro oro/dinero/joya/moneda, vale algo/dinero/fortuna/mucho,
    tiene valor, hay/había/tiene/lleva/encuentro algo/nada valioso, hay/había/tiene/lleva/encuentro algo/nada de valor,
    hay/encuentro tesoro/botín
  opposite: baratija, chatarra
  yes-and:
    - daría para vivir un año sin mirar los precios
    - sabes de alguien que pagaría el doble sin hacer preguntas
    - lo mejor de todo cabe en un bolsillo
  yes-but:
    - text: cualquier tasador reconocerá la marca de su dueño
      later: el dueño de aquella marca sabe que has visto lo suyo, y ha mandado a alguien a buscarte
    - el comprador más cercano está a una semana de viaje
    - no hay modo de cargar con eso sin que se note
  no-but:
    - con poca luz, un poco de brillo engañaría a un comprador con prisa
    - text: hay un recuerdo de familia que alguien querría recuperar
      later: la familia de aquel recuerdo sin valor ha sabido de ti, y te ofrece techo y noticias
    - queda un recibo que dice adónde fue a parar lo bueno
  no-and:
    - lo único que brilla es latón pintado
    - alguien dio el cambiazo hace poco, y las culpas serán para ti
    - quien te habló de riquezas lo sabía de sobra

víveres:
  about: hay/había/queda/quedan/tengo/tenemos/encuentro/encontramos/consigo comida/agua/víveres/provisiones/caza/ración/raciones,
    cazo/cazar/pesco/pescar, hay/encuentro algo de/para/que comer/beber
  yes-and:
    - alcanza para tres días más de lo que calculabas
    - es lo mejor que has probado en semanas
    - sobra lo bastante para hacer un trueque
  yes-but:
    - mañana ya no se podrá aprovechar nada
    - text: alguien más contaba con esa reserva
      later: quienes contaban con aquella reserva vienen a pedirte cuentas, y traen hambre
    - todo tiene un regusto a metal que no te gusta
  no-but:
    - un vuelo de pájaros señala dónde probar suerte
    - en el fondo del equipaje aparece un último bocado
    - hay humo de cocina a una hora de camino
  no-and:
    - text: el hambre y la sed empiezan a nublarte la vista
      condition: sin fuerzas
    - text: los bichos han entrado en tu equipaje
      later: los bichos del equipaje han roído una correa, que se parte en el peor momento
    - alguien ha echado a perder a propósito todo lo de los alrededores

refugio:
  about: hay/encuentro/encontramos/busco refugio/cobijo/posada/escondite/alojamiento, descanso/descansar/descansamos/acampo/acampar/acampamos,
    puedo/podemos/consigo/logro dormir, hay/encuentro lugar/sitio seguro, hay dónde dormir/esconderse/cubrirse
  yes-and:
    - el sitio tiene una sola entrada, y desde dentro se ve quién llega
    - quien estuvo antes dejó mantas y algo con que calentarse
    - un rato allí te devuelve las fuerzas de un día entero
  yes-but:
    - habrá que compartir el sitio con alguien que no da su nombre
    - text: cualquier luz que enciendas se verá desde lejos
      later: alguien vio dónde paraste a descansar, y desde entonces no te ha perdido de vista
    - tendrás que marcharte antes de que amanezca
  no-but:
    - seguir en pie te hace ganar unas horas
    - hay un rincón donde al menos dejar la carga a salvo
    - a lo lejos se ve una luz que promete algo mejor
  no-and:
    - text: el cansancio te cae encima de golpe
      condition: con sueño
    - text: algo empieza a rondarte en cuanto te detienes
      later: lo que te rondaba cuando quisiste descansar ha perdido el miedo
    - empieza a hacer un frío que no esperabas

salida:
  about: hay/había/existe/tiene/encuentro/encontramos/veo salida/entrada/camino/atajo/pasadizo/túnel/ventana/puerta/paso/escalera/puente/sendero,
    pasadizo/puerta/entrada secreto/secreta
  yes-and:
    - por ahí se ahorra la mitad del trayecto
    - las telarañas dicen que nadie más conoce ese paso
    - se puede bloquear el paso una vez al otro lado
  yes-but:
    - para pasar tendrás que dejar lo que más abulte
    - text: alguien usa ese paso a menudo, y hace poco
      later: quienes usan aquel paso para sus negocios saben que lo conoces, y vienen a hablar de tu silencio
    - por ahí se puede ir, no volver
  no-but:
    - una corriente de aire delata un hueco que podría agrandarse
    - hubo un paso, y lo cegaron con prisa y mal material
    - tampoco podrá llegarte nadie por sorpresa
  no-and:
    - el camino por el que viniste empieza a llenarse de voces
    - unos arañazos cuentan que alguien buscó lo mismo durante días
    - text: quien te describió este sitio mintió
      later: descubres que quien te describió mal aquel sitio cobró por hacerlo

peligro:
  about: peligroso, peligrosa, peligro, arriesgado, arriesgada, riesgo, hay algo peligroso
  opposite: es/era/será/parece seguro/segura, a salvo, inofensivo, inofensiva, está despejado/despejada, lugar/sitio/camino/zona seguro/segura
  yes-and:
    - la última persona que se confió sigue sin aparecer
    - lo peor es justo lo que parece más inocente
    - el riesgo crece con cada minuto que esperas
  yes-but:
    - siempre hay una señal de aviso, y tú la conoces
    - con ayuda y sin prisa, el riesgo sería pequeño
    - text: ese mismo riesgo mantiene lejos a tus rivales
      later: un rival se ha atrevido con lo que todos temían, y ahora pide auxilio a gritos
  no-but:
    - eso cambiará en cuanto caiga la noche
    - text: la calma depende de que nadie sepa quién eres
      later: alguien ha dicho en voz alta quién eres, y se acabó la calma
    - nadie de por aquí lo cree, así que no esperes compañía
  no-and:
    - la mala fama la inventó alguien para alejar a los curiosos
    - por primera vez en días puedes bajar la guardia
    - el tiempo que reservabas para precauciones te queda libre

oscuridad:
  about: oscuro, oscura, oscuridad, tinieblas, penumbra, es/era de noche, anochece, anochecido
  opposite: hay/había/queda/tengo luz/luces, iluminado, iluminada, es/era de día
  yes-and:
    - no distingues ni tu propia mano
    - algo se mueve por ahí sin necesidad de luz
    - cualquier llama te delatará desde muy lejos
  yes-but:
    - a ti tampoco se te ve
    - al rato los ojos empiezan a distinguir bultos
    - text: un punto de luz se mueve a lo lejos
      later: aquel punto de luz lejano ya está aquí, y quien lo lleva te llama por tu nombre
  no-but:
    - a la luz le queda muy poco
    - tu sombra llega a todas partes antes que tú
    - la claridad deja rincones donde cabría una persona
  no-and:
    - la luz revela una marca que de otro modo no habrías visto
    - no hay una sola sombra donde esconderse
    - text: se te ve desde muy lejos
      later: alguien te vio a plena luz, y tu descripción ya corre de boca en boca

temporal:
  about: llueve/llovía/llovió/lloverá/lloviendo/llover/nieva/nevando/graniza, hay/viene/llega/acerca/estalla/sigue tormenta/temporal/lluvia/ventisca/niebla,
    mal tiempo, empeora tiempo/clima, tiempo/clima empeora
  opposite: hace/hará buen tiempo, hace/sale sol, escampa/amaina, deja/para de llover/nevar, mejora tiempo/clima, cielo despejado
  yes-and:
    - dentro de poco no se verá a tres pasos
    - text: la humedad te cala hasta los huesos
      condition: tiritando
    - los caminos bajos quedarán cortados antes de la noche
  yes-but:
    - con este tiempo nadie podrá seguirte el rastro
    - por el horizonte ya clarea
    - el mal tiempo tiene a los vigías a cubierto
  no-but:
    - text: se amontonan nubes negras justo hacia donde vas
      later: las nubes que viste amontonarse revientan por fin, y te sorprenden lejos de todo abrigo
    - el suelo sigue hecho un barrizal
    - se levanta un viento que se lleva las palabras
  no-and:
    - el aire está tan limpio que se ve a una jornada de distancia
    - todo el mundo ha salido a aprovechar el día
    - el cielo promete varios días de calma

distancia:
  about: lejos, lejano, lejana, distante, falta/queda mucho
  opposite: está/están/estoy/estamos/estaba/queda/anda cerca, cercano, cercana, falta/queda poco
  yes-and:
    - el último tramo no figura en ningún mapa
    - no hay dónde reponer nada por el camino
    - la ruta directa está cortada
  yes-but:
    - text: alguien sale hoy hacia allí y tiene sitio
      later: quien viajaba en tu misma dirección aparece a pie, sin carga y pidiendo ayuda
    - el camino es bueno y no tiene pérdida
    - existe un atajo, del que nadie habla bien
  no-but:
    - el poco trecho que hay es todo al descubierto
    - text: en medio hay un control donde apuntan los nombres
      later: la lista de nombres de aquel control ha llegado a manos de quien te busca
    - un rodeo obligado doblará el trayecto
  no-and:
    - bastaría un grito para que te oyeran allí
    - podrías ir y volver sin que nadie te echara de menos
    - desde el próximo recodo ya se ve

firmeza:
  about: aguanta/aguantan/aguantó/aguantará/soporta/resiste/resisten/resistirá, en buen estado, firme, estable, sólido, sólida, resistente
  opposite: se derrumba/derrumbó/hunde/hundió/desploma/rompe/rompió, frágil, inestable
  yes-and:
    - haría falta el doble para notar algo
    - no se oye ni un crujido
    - podrás contar con ello también a la vuelta
  yes-but:
    - no habrá una segunda vez
    - text: aparece una grieta fina, que va creciendo
      later: aquella grieta fina ha terminado de abrirse, y ya no puedes volver por donde viniste
    - los crujidos se oyen desde lejos
  no-but:
    - un crujido avisa con tiempo de apartarse
    - lo que queda en pie todavía puede servir
    - con un buen refuerzo sería otra cosa
  no-and:
    - lo de al lado empieza a ceder también
    - text: el punto débil es un corte limpio, hecho a propósito
      later: encuentras otro corte limpio, de la misma mano, en algo de lo que dependes ahora
    - todo cede de golpe y con estruendo

funciona:
  about: funciona, funcionan, funcionó, funcionaba, funcionará, funcionando, arranca, arrancó, operativo, operativa, da/surte resultado/efecto
  opposite: averiado, averiada, estropeado, estropeada, roto, rota, se avería/estropea
  yes-and:
    - el resultado es mejor de lo que nadie prometió
    - le descubres un segundo uso
    - podrás repetirlo cuantas veces quieras
  yes-but:
    - solo por esta vez
    - text: el efecto se nota desde mucho más lejos de lo que querías
      later: alguien notó desde lejos lo que pusiste en marcha, y viene a quedárselo
    - hay que estar encima todo el rato
  no-but:
    - el fallo es uno solo, y salta a la vista
    - por un instante parece que sí, así que falta poco
    - una parte se puede aprovechar para otra cosa
  no-and:
    - el fallo arrastra algo más que sí te servía
    - text: alguien se ha ocupado de que así sea
      later: la mano que estuvo detrás de aquel fallo ha vuelto a actuar, esta vez entre tus cosas
    - cada intento lo deja peor

magia:
  about: mágico, mágica, encantado, encantada, hechizado, hechizada, embrujado, embrujada, maldito, maldita, sobrenatural,
    hay/tiene/detecto/siento magia/maldición, hay algo mágico/sobrenatural
  yes-and:
    - a su alrededor, las sombras caen hacia el lado equivocado
    - ese poder acaba de fijarse en ti
    - quien obró el hechizo sigue con vida, y lo nota todo
  yes-but:
    - el poder se está agotando, como una brasa
    - text: el hechizo duerme hasta que alguien diga cierta palabra
      later: alguien dice sin querer la palabra que aquel hechizo esperaba, y notas cómo despierta
    - un puñado de sal basta para tenerlo a raya
  no-but:
    - text: mucha gente lo cree, y obra en consecuencia
      later: un grupo de creyentes te ha seguido, y espera de ti un prodigio
    - queda el olor de un hechizo que se deshizo hace poco
    - hay símbolos bien copiados de algo que sí tenía poder
  no-and:
    - todo lo que parecía un prodigio tiene un truco, y ya ves cuál
    - alguien cobra por hacer creer lo contrario
    - a su lado, hasta los amuletos de verdad se apagan

veneno:
  about: envenenado, envenenada, venenoso, venenosa, tóxico, tóxica, contaminado, contaminada, veneno, envenenaron, ponzoña
  opposite: potable, comestible, puedo/puede beber/comer
  yes-and:
    - bastan unas gotas, y no saben a nada
    - los primeros síntomas pasan por simple cansancio
    - alguien más lo ha probado ya
  yes-but:
    - el efecto es lento, y deja un día para buscar remedio
    - un olor amargo lo delata
    - text: el antídoto es corriente, aunque comprarlo da que hablar
      later: alguien ha comprado todo el antídoto de los alrededores, y te manda decir su precio
  no-but:
    - el olor revuelve el estómago
    - text: cerca hay un frasquito vacío que sí tuvo veneno
      later: descubres adónde fue el contenido de aquel frasquito, y alguien está a punto de probarlo
    - tu recelo no ha pasado inadvertido
  no-and:
    - el mal que temías tendrá que venir de otra parte
    - quien te metió esa sospecha quería apartarte de aquí
    - la prueba es tan clara que convencería a cualquiera

alarma:
  about: suena/sonó/salta/saltó/activa/activo/da/dan/dio/dieron/dar alarma, pide/piden/pidió ayuda/refuerzos/auxilio, avisa/avisan/llama/llaman guardia/policía/demás
  yes-and:
    - la respuesta llega de tres sitios a la vez
    - las salidas empiezan a cerrarse una tras otra
    - con el aviso va una descripción muy exacta
  yes-but:
    - es el tercer aviso de hoy, y nadie se da prisa
    - todos corren hacia el lado equivocado
    - text: el aviso se corta a la mitad
      later: alguien concienzudo viene a averiguar por qué aquel aviso se cortó a la mitad
  no-but:
    - bastará un ruido más
    - text: dentro de poco alguien echará en falta la señal de que todo va bien
      later: la señal de que todo va bien no llegó, y una patrulla viene a ver por qué
    - un perro empieza a ladrar
  no-and:
    - alguien ha cortado antes que tú el modo de avisar
    - de los puestos de guardia solo llegan ronquidos
    - un alboroto lejano tapará cualquier ruido durante un rato

en venta:
  about: vende/venden/vendía/venderá/comprar/compro/comprarlo/comprarla, en venta, hay mercado/tienda
  yes-and:
    - por el mismo precio entra un repuesto
    - la calidad es mejor de lo que esperabas en un sitio así
    - con la compra va un rumor que te interesa
  yes-but:
    - text: otro comprador ya ha dejado una señal
      later: el comprador que había dejado una señal te encuentra, y no viene a negociar
    - aquí no quieren dinero, solo trueque
    - la entrega no será hasta mañana
  no-but:
    - te dan las señas de una trastienda donde preguntar
    - hay un sucedáneo que puede sacarte del paso
    - un préstamo, con fianza, sí sería posible
  no-and:
    - text: solo por preguntar, alguien apunta tu nombre
      later: quien apuntó tu nombre en aquel mostrador se lo ha pasado a la autoridad
    - una sola persona acaparó ayer todo lo que había
    - corre la voz de que llevas dinero encima

precio:
  about: es/era/sale/será/resulta caro/cara, cuesta/cobra/pide mucho/demasiado, costoso, costosa
  opposite: barato, barata, gratis, asequible, puedo/podemos pagar/pagarlo/pagarla/permitírmelo, alcanza/llega dinero, rebaja/descuento/regateo/regatear
  yes-and:
    - el precio sube en cuanto se nota tu interés
    - hay que pagarlo todo por adelantado
    - a eso se suma un impuesto del que nadie te había hablado
  yes-but:
    - text: un recado sin preguntas cubriría la mitad
      later: vienen a recordarte aquel recado sin preguntas, con un paquete que se mueve
    - se puede pagar a plazos
    - cada moneda estaría bien gastada
  no-but:
    - la oferta solo vale ahora mismo
    - text: nadie quiere explicar el porqué de ese precio
      later: averiguas el porqué de aquel buen precio cuando aparece el verdadero dueño
    - no se admiten reclamaciones
  no-and:
    - te sobra para una buena cena
    - el trato incluye un pequeño regalo
    - habrá el mismo precio siempre que vuelvas

# What others notice

me ven:
  about: me/nos ve/ven/vio/vieron/verá/verán/vea/vean/descubre/descubren/descubrió/descubrieron/descubran/detecta/detectan/pilla/pillan/nota/notan,
    me/nos ha/han visto/descubierto, ser visto/vista/descubierto/descubierta, verme/vernos, llamo/llamar atención, se da/dan/dio/dieron cuenta, dado cuenta
  opposite: desapercibido/desapercibida/inadvertido/inadvertida/sigilo/sigilosamente/hurtadillas, me/nos escondo/escondí/escondemos/oculto/cuelo/colé/colamos/escabullo,
    esconderme/escondernos/ocultarme/colarme/colarnos/escabullirme,
    puedo/podemos/consigo/logro pasar/entrar desapercibido/desapercibida/inadvertido/inadvertida/sigilosamente
  yes-and:
    - tu cara queda a plena luz el tiempo justo para no olvidarla
    - ocurre lejos de cualquier sitio donde cubrirte
    - queda claro también qué estabas haciendo
  yes-but:
    - de momento pasas por alguien del lugar
    - text: quien te ve tiene sus propios motivos para callar
      later: quien te vio y calló viene a cobrarse el silencio
    - tienes unos segundos antes de que llegue la reacción
  no-but:
    - no podrás moverte de ahí durante un buen rato
    - text: dejas atrás una huella muy clara
      later: han encontrado la huella que dejaste al ocultarte, y están comparando suelas
    - un animal sí te ha notado, y no te quita ojo
  no-and:
    - desde tu sitio se oye todo lo que pasa
    - tienes tiempo de aprenderte sus idas y venidas
    - un ruido en otra parte te deja el paso libre

me oyen:
  about: me/nos oye/oyen/oyó/oyeron/oirá/oirán/oiga/oigan/escuchan, me/nos ha/han oído, hago/hice/hacemos/hacer ruido, oírme/oírnos
  yes-and:
    - el sonido dice exactamente dónde estás
    - el eco lo lleva mucho más lejos de lo que pensabas
    - la respuesta es inmediata, y viene de muy cerca
  yes-but:
    - el eco confunde la dirección
    - el sonido podría pasar por el de un animal
    - text: la reacción se hace esperar
      later: quien te oyó hace un rato llega por fin, y ha tenido tiempo de prepararse
  no-but:
    - se hace un silencio en el que se oiría cualquier cosa
    - unos pájaros levantan el vuelo justo donde estás
    - unos pasos se acercan de todos modos
  no-and:
    - un estruendo cercano lo tapa todo durante un buen rato
    - aquí el sonido muere a los pocos pasos
    - text: te llega en cambio una conversación que no era para ti
      later: lo que se planeaba en aquella conversación ajena está empezando ahora mismo

me siguen:
  about: me/nos sigue/siguen/seguía/seguían/siguió/siguieron/sigan/persigue/persiguen/busca/buscan/vigila/vigilan/espía/espían,
    me/nos ha/han/está/están seguido/siguiendo/buscando/vigilando, siguiéndome/seguirme/perseguirme
  opposite: despisto/despisté/despistamos/despistar/despistarlo/despistarla/despistarlos, doy/dar esquinazo, pierde/pierden rastro/pista
  yes-and:
    - alguien más se ha adelantado para esperarte
    - la cosa viene de hace días, y conocen tus costumbres
    - la distancia se acorta cada vez que miras
  yes-but:
    - la orden es mirar sin tocar
    - text: el encargo ha recaído en alguien muy torpe
      later: han sustituido a quien te seguía tan mal, y a la nueva sombra solo la notas cuando ya está a tu lado
    - nadie sabe que te has dado cuenta
  no-but:
    - text: no hace falta, porque tu destino es fácil de adivinar
      later: alguien adivinó adónde ibas, y lleva rato esperándote
    - tanto rodeo te ha alejado de tu camino
    - hay quien recordará haberte visto pasar
  no-and:
    - toda la atención se ha ido detrás de otra persona
    - corre la voz de que ya estás muy lejos
    - ahora podrías ser tú quien siga a los demás

me reconocen:
  about: me/nos reconoce/reconocen/reconoció/reconocieron/reconozca/reconozcan/conoce/conocen/recuerda/recuerdan, reconocerme,
    sabe/saben quién soy/somos, sospecha/sospechan de mí/nosotros
  yes-and:
    - tu nombre suena en voz alta, delante de todos
    - sale a relucir justo lo que preferías olvidar
    - tu descripción llegó antes que tú, con todo detalle
  yes-but:
    - la versión que corre de ti es bastante mejor que la verdadera
    - text: un gesto discreto te indica que, por ahora, habrá silencio
      later: quien supo quién eras y calló te pide ahora un favor del mismo tamaño
    - falta atar cabos sobre qué haces aquí
  no-but:
    - text: tu voz despierta un recuerdo que aún no encaja
      later: alguien ha recordado por fin dónde había oído tu voz
    - te toman por otra persona, que tiene deudas aquí
    - una mirada se detiene demasiado en tu equipo
  no-and:
    - acabas oyendo lo que se dice de ti cuando no estás
    - puedes dar el nombre que quieras
    - mañana nadie sabrá decir cómo eras

me creen:
  about: me/nos cree/creen/creyó/creyeron/creerá/creerán, cree/creen que soy/somos, se lo/la cree/creen/creyó/traga/tragan/tragó, cree/creen/traga/tragan historia/mentira/excusa,
    engañar/engañarlo/engañarla/engañarle/engañarlos, lo/la/los/le engaño/engañé, confía/confían en mí, funciona disfraz/engaño/mentira
  yes-and:
    - tu versión empieza a circular, con mejoras
    - a cambio recibes una confidencia
    - a partir de ahora tu palabra basta
  yes-but:
    - text: alguien irá a comprobarlo mañana
      later: han ido a comprobar lo que contaste, y vuelven con preguntas muy concretas
    - tendrás que repetirlo ante quien manda
    - ahora se espera que actúes en consecuencia
  no-but:
    - tu aplomo cae en gracia
    - una sola prueba cambiaría las cosas
    - por conveniencia, nadie va a llevarte la contraria
  no-and:
    - queda en duda todo lo que habías dicho antes
    - text: te siguen la corriente mientras alguien sale a dar aviso
      later: llegan aquellos a quienes avisaron mientras tú hablabas
    - tus palabras se toman por un insulto

# Other people

mentira:
  about: miente/mienten/mintió/mintieron/mentía/mintiendo/mentido/finge/fingen/fingiendo, me/nos engaña/engañan,
    oculta/ocultan/esconde/esconden/ocultando algo, es/era mentira
  opposite: dice/dicen/dijo/decía/diciendo/cuenta/contó verdad, sincero, sincera
  yes-and:
    - la historia está ensayada con alguien más
    - lo que queda sin decir te afecta de lleno
    - ya ves qué detalle lo echaría todo abajo
  yes-but:
    - es por proteger a otra persona
    - text: es por miedo a alguien que está escuchando
      later: te llega un mensaje de quien no pudo hablar con franqueza, con un lugar y una hora
    - lo falso es solo un nombre
  no-but:
    - text: su información viene de alguien que sí miente
      later: descubres de quién salió aquella información falsa, y es alguien con quien cuentas
    - sus noticias son de hace demasiado tiempo
    - sus palabras no van a convencer a nadie más
  no-and:
    - hay una prueba, y puedes verla ahora mismo
    - esa franqueza va a salir cara
    - la verdad entera es todavía más grave

lealtad:
  about: de fiar, fiable, confiable, leal/leales, fiel/fieles, honrado/honrada, honesto/honesta, confiar/confío/fiarme/fío,
    cumple/cumplen/cumplirá/cumplió palabra/promesa/trato/parte
  opposite: traiciona/traicionan/traicionó/traicionará/traicionado/traicionarme/traidor/traidora/traidores, me/nos delata/delatan/delató/traiciona/traicionó, es espía
  yes-and:
    - ya hubo una oferta por venderte, y la respuesta fue un portazo
    - su palabra vale también ante gente que no se fía de ti
    - vas a recibir más de lo prometido
  yes-but:
    - text: su familia irá siempre por delante de ti
      later: alguien ha amenazado a la familia de quien te era leal, y el precio eres tú
    - la discreción no es su fuerte
    - solo hasta que termine este asunto
  no-but:
    - de momento sus intereses y los tuyos coinciden
    - su mala conciencia se nota, y podrías aprovecharla
    - su precio es conocido, y puedes mejorarlo
  no-and:
    - text: tus planes ya están en otras manos
      later: quien compró tus planes va un paso por delante, y acaba de llevarse lo que necesitabas
    - no serías su primera víctima
    - hay alguien más de tu entorno en el ajo

hostilidad:
  about: hostil, hostiles, agresivo, agresiva, amenazante, es/son enemigo/enemiga, malas intenciones, me/nos odia/odian
  opposite: amistoso, amistosa, amigable, amable, pacífico, pacífica, cordial, dócil, es/son amigo/amiga/aliado/aliada, caigo/caemos bien, viene/vienen en paz
  yes-and:
    - la cosa es personal, aunque tú no sepas por qué
    - no habrá advertencia
    - su furia se contagia a todo lo que hay cerca
  yes-but:
    - bastaría con que retrocedieras unos pasos
    - debajo hay más hambre que odio
    - text: su verdadera cuenta pendiente es con otro
      later: quien te recibió tan mal vuelve a cruzarse contigo, huyendo de un enemigo común
  no-but:
    - un movimiento brusco lo cambiaría todo
    - text: su buena disposición espera algo a cambio
      later: quien te recibió en paz viene a buscar su recompensa, y no es la que pensabas
    - algo de lo que llevas atrae demasiado su atención
  no-and:
    - tu llegada es un alivio evidente
    - su compañía te abrirá paso por aquí
    - te ganas además un aviso sobre lo que hay más adelante

ataque:
  about: ataca/atacan/atacó/atacaron/atacará/atacarán/atacarme/atacarnos/dispara/disparan/dispararon/embiste, me/nos ataca/atacan/atacó/dispara/disparan
  yes-and:
    - el primer golpe llega antes de que puedas cubrirte
    - su primer movimiento te corta la retirada
    - el ruido atrae a más
  yes-but:
    - la intención es asustar, no matar
    - su ímpetu deja un flanco al descubierto
    - text: hay testigos de que no empezaste tú
      later: un testigo de aquel ataque se ofrece a hablar en tu favor, si lo proteges
  no-but:
    - el paso sigue cortado
    - text: solo porque faltan refuerzos
      later: han llegado los refuerzos que faltaban, y ya no hay motivo para esperar
    - no habrá otro aviso
  no-and:
    - algo a tu espalda causa mucho más miedo que tú
    - el camino te queda libre
    - sus fuerzas no dan para una pelea, y se nota

huida:
  about: huye/huyen/huyó/huyeron/huyo/huimos/huir/escapa/escapan/escapo/escapé/escapamos/escaparon/escapar/escaparme/escaparse/fuga
  yes-and:
    - no queda rastro que seguir
    - algo se viene abajo y corta la persecución
    - la ventaja es ya de las que no se recuperan
  yes-but:
    - text: algo importante se queda por el camino
      later: lo que se quedó por el camino en aquella huida aparece en venta, a la vista de todos
    - la única vía libre lleva a un sitio peor
    - media docena de ojos han visto hacia dónde
  no-but:
    - en la confusión queda a la vista otra salida
    - hay un momento de respiro en el que se podría hablar
    - la próxima distracción puede bastar
  no-and:
    - la última salida acaba de cerrarse
    - un mal paso descarta cualquier carrera
    - text: el alboroto atrae a terceros
      later: los terceros que acudieron al alboroto han elegido bando, y no es el tuyo

rendición:
  about: rinde/rinden/rindió/rindieron/rendirá/rendirse, intimido/intimidar/intimidarlo/intimidarla/intimidarlos, suelta/sueltan/baja/bajan/tira/tiran arma
  yes-and:
    - con la rendición viene el nombre de quien da las órdenes
    - el ejemplo cunde
    - todo lo que había en sus bolsillos acaba a tus pies
  yes-but:
    - a cambio de tu palabra de que habrá protección
    - text: la humillación no se va a olvidar
      later: alguien a quien doblegaste ha reunido amigos, y quiere público para el desquite
    - queda un arma escondida
  no-but:
    - una salida honrosa sería bien recibida
    - su voz ya no suena tan firme
    - hay sitio para una tregua
  no-and:
    - lo que hay detrás da más miedo que tú
    - la sola idea redobla su furia
    - text: tus exigencias se toman por debilidad
      later: se ha corrido la voz de que amenazas y no cumples, y alguien viene a comprobarlo

ayuda:
  about: ayuda/ayudan/ayudó/ayudará/ayudarme/ayudarnos/acompaña/acompañan/acompañarme/colabora, me/nos ayuda/ayudan/ayudó/ayudará/acompaña, viene/vienen conmigo
  yes-and:
    - sin pedir nada, por una vieja deuda con alguien como tú
    - con la ayuda vienen sus contactos
    - su experiencia es justo la que te faltaba
  yes-but:
    - text: el favor habrá que devolverlo
      later: vienen a cobrarte aquel favor, y tiene que ser ahora
    - nadie debe enterarse
    - solo hasta la primera señal de peligro
  no-but:
    - te llevas el nombre de alguien que sí podría
    - algo útil queda a tu alcance, como por descuido
    - tampoco habrá estorbos por su parte
  no-and:
    - text: tu petición llega a oídos de quien no debía
      later: quien supo que andabas pidiendo ayuda te cree débil, y da el paso
    - después de esa negativa, nadie más de por aquí se atreverá
    - su ayuda ya está prometida al otro bando

acuerdo:
  about: convenzo/convencí/convencemos/convencer/convencerlo/convencerla/convencerle/convencerlos/persuado/persuadir/negociar/negocia,
    acepta/aceptan/aceptó/aceptaron/aceptará/accede/acceden, hay trato/acuerdo, está/están de acuerdo,
    me/nos presta/prestan/entrega/entregan, me/nos da/dan llave/mapa/permiso/dinero/trabajo
  opposite: se niega/niegan/negó, rechaza/rechazan/rechazó
  yes-and:
    - las condiciones las pones tú
    - la idea acaba pareciendo suya, con el entusiasmo que eso trae
    - todo se pone en marcha ahora mismo
  yes-but:
    - tendrás que dejar algo tuyo en prenda
    - text: queda una condición, que se te dirá más adelante
      later: te comunican por fin la condición que faltaba, y perjudica a alguien que aprecias
    - si sale mal, la culpa será toda tuya
  no-but:
    - recibes una contraoferta, más modesta
    - un descuido suyo te revela qué haría falta de verdad
    - mañana, y sin testigos, la respuesta podría ser otra
  no-and:
    - lo que ya estaba acordado vuelve a quedar en el aire
    - has dejado ver cuánta falta te hace
    - text: tu rival recibirá hoy la misma propuesta
      later: tu rival ha cerrado el trato que a ti te negaron

soborno:
  about: soborno/sobornar/sobornarlo/sobornarla/sobornarle/sobornarlos/sobornable/corrupto/corrupta, acepta/aceptan/aceptó soborno/dinero/moneda/oro
  yes-and:
    - la tarifa es más baja de lo que temías
    - el precio incluye un aviso si alguien pregunta por ti
    - el arreglo vale también para otras veces
  yes-but:
    - text: el primer pago no será el último
      later: vienen por el segundo pago, que es el doble del primero
    - el precio no es dinero, sino algo que llevas a la vista
    - alguien más querrá su parte
  no-but:
    - nadie va a dar parte del asunto
    - un favor lograría lo que no logra el dinero
    - en el turno siguiente hay menos escrúpulos
  no-and:
    - la sola insinuación ya es delito aquí
    - text: alguien paga más para que no te salgas con la tuya
      later: averiguas quién pagaba para cerrarte el paso, y está más cerca de lo que creías
    - desde ahora te mirarán con lupa

permiso:
  about: deja/dejan/dejó/dejaron/dejará/dejarán/permite/permiten pasar/entrar/salir/ir/seguir, me/nos deja/dejan/dejó/dejaron pasar/entrar/salir/ir/seguir,
    me/nos recibe/reciben, puedo/podemos entrar/pasar
  yes-and:
    - nadie se molesta en mirar lo que llevas
    - te indican además el camino más corto
    - podrás ir y venir cuantas veces quieras
  yes-but:
    - las armas se quedan aquí
    - text: tu nombre queda apuntado, con la hora
      later: ha habido un robo, y el tuyo es el único nombre forastero en el registro
    - alguien irá contigo a todas partes
  no-but:
    - un mensaje tuyo sí podría pasar
    - ves que a los repartidores nadie les pregunta nada
    - con la firma adecuada sería distinto
  no-and:
    - hay una orden expresa, con tu nombre
    - te piden que esperes ahí mientras llaman a alguien
    - text: tu cara no se va a olvidar en esa entrada
      later: alguien de aquella entrada te reconoce en otro sitio, y avisa a los suyos

saber:
  about: sabe/saben/sabía/sabían/sabrá/conoce/conocen/conocía, vio/vieron/oyó/visto algo/nada, tiene/tienen información/noticias
  opposite: ignora/ignoran/desconoce/desconocen
  yes-and:
    - de primera mano, porque ocurrió ante sus ojos
    - está todo apuntado, con fechas
    - eso es solo el principio de una historia más larga
  yes-but:
    - solo de oídas, y por boca de alguien que bebe
    - text: no eres la primera persona que se interesa hoy
      later: la persona que andaba preguntando lo mismo que tú te sale al paso, y propone comparar notas
    - en su versión falta justo el nombre
  no-but:
    - alguien de su familia sí está al tanto
    - un comentario suyo, hecho al pasar, te da por dónde seguir
    - tu interés ha despertado el suyo
  no-and:
    - su idea del asunto es justo la contraria de la verdad
    - text: alguien se ha tomado muchas molestias para que nadie lo sepa
      later: quien se esfuerza en que nadie sepa nada se ha enterado de que tú preguntas
    - la única persona que estaba al tanto se marchó ayer

confidencia:
  about: habla/hablan/habló/hablará/confiesa/confiesan/confesó/responde/responden/contesta/contestan/revela/contarme/decirme/sonsaco,
    me/nos cuenta/cuentan/contó/dice/dicen/dijo/dirá, me/nos lo cuenta/dice/dirá, quiere/quieren hablar
  opposite: calla/callan/calló, guarda/guardan silencio, se niega/niegan hablar
  yes-and:
    - detrás viene mucho más de lo que querías saber
    - sale a relucir el nombre de <npc>
    - sus palabras traen un lugar y una hora
  yes-but:
    - a cambio tendrás que contestar tú a una pregunta
    - text: hay alguien más escuchando
      later: quien escuchaba aquella conversación ha actuado antes que tú
    - una interrupción lo deja todo a medias
  no-but:
    - una mirada de reojo te señala dónde buscar
    - text: más tarde y en otro sitio, quizá
      later: te llega el recado de que ahora sí habrá respuestas, si acudes sin compañía
    - ese silencio ya dice a quién se teme aquí
  no-and:
    - a tu alrededor se apagan también las demás conversaciones
    - ahora las preguntas te las hacen a ti
    - alguien ha pasado antes, repartiendo amenazas

culpa:
  about: culpable, es/era/fue asesino/asesina/ladrón/ladrona/responsable/cómplice, implicado, implicada, involucrado, involucrada,
    fue él/ella, tiene/tuvo culpa, está detrás de esto/todo
  opposite: inocente, tiene/tienen coartada
  yes-and:
    - no fue la primera vez
    - la prueba sigue entre sus cosas
    - el siguiente golpe ya tiene fecha
  yes-but:
    - la orden vino de más arriba
    - text: la única prueba está a punto de desaparecer
      later: alguien se lleva ahora mismo la única prueba, con intención de quemarla
    - sus motivos te van a parecer buenos
  no-but:
    - su coartada esconde otra vergüenza
    - su silencio encubre a alguien
    - text: todo el mundo cree que sí
      later: una multitud va en busca de quien tú sabes inocente
  no-and:
    - alguien ha colocado los indicios para que lo parezca
    - su nombre es el siguiente en la lista de víctimas
    - mientras mirabas hacia ahí, el verdadero rastro se ha enfriado

vida:
  about: vivo, viva, con vida, sobrevive, sobreviven, sobrevivió, sobrevivieron, respira, superviviente, sigue/siguen vivo/viva, hay alguien vivo
  opposite: muerto, muerta, muere, mueren, murió, murieron, fallecido, fallecida, ha/han muerto
  yes-and:
    - sus fuerzas dan todavía para mucha guerra
    - su memoria de lo ocurrido está intacta
    - lo peor ya ha pasado
  yes-but:
    - sin cuidados, no por mucho tiempo
    - text: alguien piensa volver para terminar el trabajo
      later: alguien ha vuelto para rematar lo que dejó con vida, y tú estás en medio
    - lo ocurrido dejará secuelas
  no-but:
    - hubo tiempo para dejar una última señal
    - el final fue rápido, y la causa está a la vista
    - todavía no lo sabe nadie más
  no-and:
    - text: todo apunta a ti
      later: alguien que llora aquella muerte ha oído tu nombre, y viene de camino
    - la causa sigue rondando cerca
    - con su muerte se pierde algo que necesitabas saber

herida:
  about: herido, está/estoy/queda/quedo/sale/salgo/resulta/resulto/va herida, malherido, malherida, sangra, sangrando, lesionado, lesionada, me hiere/hieren/hirió/lastimo, hago/hace/hice daño, hay alguien herido
  opposite: ileso, ilesa, indemne, sano y salvo, sana y salva
  yes-and:
    - la sangre deja un rastro que seguiría cualquiera
    - algo se ha quedado dentro de la herida
    - cada movimiento lo empeora
  yes-but:
    - la sangre asusta más de lo que debe
    - text: un vendaje apretado bastará por hoy
      later: aquel vendaje ya no basta, y la herida empieza a oler mal
    - el dolor tardará un rato en llegar
  no-but:
    - el susto tardará en pasar
    - el equipo se ha llevado la peor parte
    - text: hay sangre, así que es de alguien más
      later: encuentras a quien perdió aquella sangre, y todavía respira
  no-and:
    - no hay ni un rasguño que enseñar
    - quedan fuerzas para mucho más
    - quien lo cuente hablará de milagro

cura:
  about: curo/curé/cura/curan/curamos/curar/curarlo/curarla/curarle/curarme/sanar/estabilizo/reanimo/reanimar, se/me recupera/recupero/cura/curo
  yes-and:
    - el color vuelve en cuestión de minutos
    - no quedará ni cicatriz
    - de paso queda claro qué causó el daño
  yes-but:
    - se acaban las vendas y los remedios
    - text: hará falta un día entero de reposo
      later: faltó reposo, y el mal que parecía curado vuelve con fiebre
    - la cura duele tanto que los gritos se oyen lejos
  no-but:
    - el mal deja de avanzar por unas horas
    - ya sabes qué remedio falta, y dónde lo hay
    - el dolor, al menos, afloja
  no-and:
    - empieza a subir la fiebre
    - los remedios se han gastado para nada
    - text: debajo aparece un mal distinto, que parece contagioso
      later: reconoces en tu propia piel la primera señal de aquel mal

sueño:
  about: dormido, dormida, duerme, duermen, dormía, dormían, durmiendo, inconsciente, desmayado, desmayada, hay alguien dormido/durmiendo
  opposite: despierto, despierta, despiertan, despertó, despertaron, consciente, se despierta/despiertan
  yes-and:
    - ni un portazo cambiaría eso
    - sus cosas están al alcance de tu mano
    - ese sueño no es natural
  yes-but:
    - el sueño es ligero, y se rompe a cada rato
    - text: alguien vendrá a despertar a todo el mundo dentro de poco
      later: ya no duerme nadie, y lo primero que han notado es que pasaste por allí
    - su cuerpo queda justo en medio del paso
  no-but:
    - los bostezos son cada vez más largos
    - su atención está en otra parte
    - su cabeza tardará un rato en entender lo que pasa
  no-and:
    - sus ojos están fijos justo donde tú estás
    - cualquier apariencia de sueño era un cebo
    - text: algo ha quitado el sueño a todos por aquí, y volverá esta noche
      later: oyes por fin lo que no dejaba dormir a nadie

armas:
  about: armado, armada, lleva/llevan/llevaba/tiene/tienen/tenía/saca/sacan arma/pistola/cuchillo/espada/rifle, desenvaina/desenfunda
  opposite: desarmado, desarmada, indefenso, indefensa
  yes-and:
    - el desgaste de la empuñadura habla de mucha práctica
    - además del arma que se ve hay otra que no
    - es material militar, del que no se vende
  yes-but:
    - su pulso tiembla
    - el arma lleva años sin ver aceite
    - text: el arma lleva las iniciales de otra persona
      later: el dueño de aquellas iniciales busca su arma, y cree que tú sabes dónde está
  no-but:
    - hay algo contundente muy a mano
    - sus nudillos cuentan que nunca hizo falta
    - text: un silbido suyo traería a quien sí lleva armas
      later: suena un silbido, y acude gente armada
  no-and:
    - sus ojos no se apartan de lo que llevas tú
    - una funda vacía indica que alguien se te adelantó
    - tu protección sería muy bien recibida

compañía:
  about: está/están/estaba/viene/vienen/vino/va/viaja/actúa/actuó/trabaja/vive solo/sola, a solas
  opposite: acompañado, acompañada, tiene/trae/lleva/con escolta/compañía/cómplice/guardaespaldas
  yes-and:
    - nadie conoce su paradero
    - no hay ayuda en mucho trecho a la redonda
    - sus últimos aliados se marcharon de mala manera
  yes-but:
    - text: alguien está al llegar
      later: llega con retraso la persona que faltaba, y entiende al revés todo lo que ve
    - un grito bastaría para cambiar eso
    - hay un perro
  no-but:
    - la compañía está ahí por la paga, y la paga es poca
    - el grupo está a punto de separarse
    - entre ellos no se dirigen la palabra
  no-and:
    - hay alguien más, a quien todavía no has localizado
    - text: en el grupo va alguien que te conoce
      later: quien te conocía en aquel grupo les ha contado tu punto débil
    - su escolta conoce bien el oficio

miedo:
  about: asustado, asustada, nervioso, nerviosa, aterrado, aterrada, tiene/tienen/tenía miedo, teme, temen, se asusta/asustan
  yes-and:
    - el pánico está a un ruido de distancia
    - ese miedo tiene un buen motivo, y se acerca
    - cualquier promesa de protección será aceptada
  yes-but:
    - el miedo no es a ti
    - text: el miedo puede acabar en una locura
      later: quien tenía tanto miedo ha hecho por fin una locura, y te toca arreglarla
    - el orgullo puede más, por ahora
  no-but:
    - cierto nombre cambiaría eso
    - es solo por no saber lo que tú sabes
    - la salida nunca queda lejos de su vista
  no-and:
    - text: esa calma es la de quien guarda una carta
      later: descubres qué carta guardaba quien no tenía miedo, porque acaba de jugarla
    - en su actitud hay hasta ganas de jugar
    - su aplomo empieza a inquietarte a ti

enfado:
  about: enfadado, enfadada, enojado, enojada, furioso, furiosa, molesto, molesta, ofendido, ofendida, se enfada/enfadan/enfadó/enoja/enojan/enojó/ofende, rencor
  opposite: me/nos perdona/perdonan/perdonó, calmo/calmar/calmarlo/calmarla/tranquilizo, se calma/calman
  yes-and:
    - salen a relucir agravios de hace años
    - los gritos atraen público
    - ninguna disculpa va a bastar
  yes-but:
    - su rabia es de las que duran poco
    - una disculpa en público lo arreglaría
    - text: las formas se mantienen, de momento
      later: aquel enfado contenido estalla por fin, delante de quien menos te conviene
  no-but:
    - queda una decepción que pesa más
    - text: alguien de su entorno sí se lo ha tomado a mal
      later: alguien viene a pedirte cuentas por una ofensa que no era suya
    - su paciencia no da para otra
  no-and:
    - todo acaba en una carcajada
    - tu franqueza te gana su respeto
    - la disculpa acabas recibiéndola tú

llegada:
  about: viene/llega/aparece/acerca/entra/vino/llegó alguien/nadie, alguien/nadie viene/llega/aparece/entra, alguien se acerca,
    llega/llegan/viene/vienen/acude/acuden refuerzo/ayuda/guardia/patrulla/policía/más, hay refuerzos
  yes-and:
    - son más de los que esperabas
    - ya casi están aquí
    - los pasos no dudan, porque saben adónde van
  yes-but:
    - todavía tienes un par de minutos
    - es una sola persona, y viene sin aliento
    - text: el motivo no tiene nada que ver contigo
      later: el asunto que trajo a aquella gente ha acabado por salpicarte
  no-but:
    - una luz se enciende a lo lejos, como una señal
    - llega un mensaje, que solo dice «Espera»
    - se oye movimiento en otra parte
  no-and:
    - text: algo ha cortado el camino hasta aquí
      later: lo que cortó el camino avanza ahora hacia ti
    - nadie sabe siquiera que estás aquí
    - no vendrá nadie hasta mañana

presencia:
  about: está/están/estaba/sigue/siguen/estará aquí/ahí/allí/allá/dentro, está/están/estaba/sigue en casa/sitio/despacho/taberna,
    encuentro/encontré/encontramos/encontrar a/al
  opposite: se ha/han ido/marchado, se fue/fueron/marchó, desaparecido
  yes-and:
    - a la vista, sin nada que te estorbe el paso
    - nada ha cambiado desde tus últimas noticias
    - llegas en el mejor momento posible
  yes-but:
    - no por mucho tiempo
    - text: alguien más ha venido por lo mismo
      later: quien fue a buscar lo mismo que tú te ha seguido desde entonces
    - hay demasiados ojos alrededor
  no-but:
    - por cuestión de minutos
    - alguien de por aquí sabe dónde buscar
    - queda un papel con unas señas
  no-and:
    - hay señales de forcejeo
    - text: en su lugar hay alguien esperando a ver quién viene
      later: quien esperaba a ver quién venía ya ha dado tu descripción
    - por aquí todos fingen no saber de qué hablas

# What the hero tries

a tiempo:
  about: llego/llegué/llegamos/llega/llegan/llegar/llegaré a tiempo/antes, da/queda/hay/tengo/tenemos tiempo
  opposite: llego/llegué/llegamos/llega/llegan/es/era tarde
  yes-and:
    - sobra un rato para estudiar el terreno
    - nadie contaba con tanta rapidez
    - el otro bando lleva retraso
  yes-but:
    - no sobra ni un minuto para preparativos
    - text: con las prisas, algo se queda atrás
      later: ahora hace falta justo lo que se quedó atrás con las prisas
    - las prisas se notan, y dan que hablar
  no-but:
    - todavía se puede salvar una parte
    - el retraso te ahorra algo peor
    - habrá otra ocasión mañana, más difícil
  no-and:
    - la hora que te dieron era falsa
    - text: alguien esperó hasta el último momento, y no lo olvidará
      later: quien esperó en vano ha buscado otros aliados
    - lo siguiente también ha empezado ya

trepar:
  about: trepo/trepé/trepamos/trepar/escalo/escalé/escalamos/escalar/subo/subí/subimos/subir/desciendo/descender, puedo/consigo/logro bajar
  yes-and:
    - desde lo alto te haces una idea de todo el lugar
    - dejas una vía fácil para quien venga contigo
    - en un saliente alguien olvidó una buena cuerda
  yes-but:
    - el último asidero se desprende, y por ahí no hay vuelta
    - text: te dejas la piel de las manos
      condition: con las manos en carne viva
    - text: tu silueta se recorta un buen rato a la vista de cualquiera
      later: alguien te vio en lo alto, y ha venido a esperarte a la salida
  no-but:
    - a medio camino descubres una abertura
    - caes de pie y sin ruido
    - con una cuerda sería cosa de un momento
  no-and:
    - te quedas a media altura, sin poder subir ni bajar
    - text: caes mal, sobre un tobillo
      condition: cojeando
      later: el tobillo de aquella caída se ha hinchado, y ya no te cabe en la bota
    - arrastras contigo un estrépito de cascotes

cruzar:
  about: salto/salté/saltamos/saltar/cruzo/crucé/cruzamos/cruzar/cruzarlo/atravieso/atravesar/nadar/nado/vadeo/vadear
  yes-and:
    - nadie que te siga se atreverá a hacer lo mismo
    - al otro lado hay con qué facilitar el paso a los demás
    - ganas un buen trecho de ventaja
  yes-but:
    - text: algo de tu equipo se queda a medio camino
      later: alguien ha recogido lo que perdiste al cruzar, y ya sabe por dónde vas
    - desde este lado, volver es imposible
    - text: llegas al otro lado sin aire
      condition: sin aliento
  no-but:
    - te detienes a tiempo, en el mismo borde
    - un poco más allá se ve un paso mejor
    - tu equipaje sí llega al otro lado
  no-and:
    - acabas mucho más abajo, en un sitio que no conoces
    - te quedas a la mitad, colgando de una mano
    - el intento estropea el único punto por donde se podía

golpe:
  about: golpeo/golpeé/golpear/golpearlo/acierto/acerté/acertar/derribo/derribar/noqueo/noquear/venzo/vencer/derroto/derrotar/matarlo/matarla, le/les doy/pego,
    puedo/consigo/logro matar
  yes-and:
    - basta un solo golpe, y apenas suena
    - quien lo ve pierde las ganas de ser el siguiente
    - quedas en el mejor sitio para lo que venga
  yes-but:
    - te llevas un golpe a cambio
    - el impulso te deja de espaldas a todo lo demás
    - text: lo ve alguien que no debía
      later: quien te vio dar aquel golpe lo va contando, y en su versión no tenías motivo
  no-but:
    - ganas un par de pasos de espacio
    - descubres por dónde flaquea su defensa
    - el golpe perdido rompe algo que te estorbaba
  no-and:
    - text: pierdes pie en el peor momento
      condition: sin equilibrio
    - el golpe va a dar en algo que querías conservar
    - text: has enseñado tu mejor truco para nada
      later: te sale al paso alguien que ya conoce tu mejor truco

esquiva:
  about: esquivo/esquivé/esquivamos/esquivar/esquivarlo/esquivarla/apartarme, me aparto/agacho/cubro, bloqueo/paro golpe/ataque
  opposite: me alcanza/alcanzan/golpea/golpean/acierta/aciertan
  yes-and:
    - lo que iba para ti abre un hueco muy oportuno
    - el mismo movimiento te deja a cubierto
    - ya le has tomado la medida, y la próxima vez será más fácil
  yes-but:
    - acabas en el suelo
    - text: tu equipaje se lleva el golpe
      later: echas mano de algo de tu equipaje, y descubres que no sobrevivió a aquel golpe
    - te quedas sin sitio para retroceder
  no-but:
    - solo te da de refilón
    - el golpe te empuja hacia la salida
    - una hebilla se lleva lo peor
  no-and:
    - sueltas lo que tenías en las manos
    - text: el golpe te vacía los pulmones
      condition: sin aliento
    - detrás viene otro

arreglo:
  about: reparo/reparé/reparamos/reparar/repararlo/repararla/arreglo/arreglé/arreglamos/arreglar/arreglarlo/arreglarla
  yes-and:
    - el resultado es mejor que el original
    - te sobra una pieza que vale dinero
    - de paso atajas otra avería que estaba al caer
  yes-but:
    - text: el apaño durará un día, con suerte
      later: aquel apaño cede justo cuando más falta hace
    - tienes que sacrificar algo tuyo para sacar la pieza
    - a partir de ahora habrá un chirrido constante
  no-but:
    - ya sabes qué pieza falta y quién puede tenerla
    - consigues un último uso, de pocos segundos
    - el daño deja de ir a más
  no-and:
    - se parte tu mejor herramienta
    - ahora hay dos averías
    - text: ves que el daño fue intencionado
      later: sorprendes a quien causó aquella avería con las manos en otra

sistemas:
  about: hackeo/hackear/pirateo/piratear/desactivo/desactivé/desactivar/desactivarla/desactivarlo/desconecto/desconectar, desarmo/desarmar trampa/bomba
  yes-and:
    - ahora el mecanismo te obedece a ti
    - desde fuera, todo parece seguir igual
    - aprendes cómo están hechos los demás de este sitio
  yes-but:
    - todo volverá a su estado en unos minutos
    - text: queda una señal de tu manera de trabajar
      later: alguien del oficio ha reconocido tu manera de trabajar, y quiere contratarte o denunciarte
    - se para también algo que te hacía falta
  no-but:
    - te retiras antes de que salte nada
    - averiguas desde dónde se controla todo
    - consigues que vaya más despacio
  no-and:
    - algo empieza a contar hacia atrás
    - se activa una segunda defensa
    - text: en algún sitio se enciende un aviso
      later: vienen a revisar el aviso que encendiste, y no es gente de mantenimiento

hechizo:
  about: lanzo/lanzar/sale/funciona/funcionó hechizo/conjuro/ritual, hechizo/conjuro/ritual funciona, invoco/invocar/conjuro/conjurar
  yes-and:
    - el efecto dura mucho más de lo habitual
    - apenas te cuesta esfuerzo
    - por un instante ves toda la magia que hay alrededor
  yes-but:
    - text: el esfuerzo te deja sin voz
      condition: sin voz
    - text: algo, muy lejos, vuelve la cabeza hacia ti
      later: lo que notó tu hechizo desde lejos ha terminado el viaje
    - el efecto alcanza también a lo que había al lado
  no-but:
    - el fogonazo sirve al menos de distracción
    - notas qué lo impide, y se puede romper
    - la fuerza no se pierde, y te hormiguea en los dedos
  no-and:
    - el efecto se vuelve contra ti
    - todas las luces cercanas se apagan
    - text: responde algo a lo que no habías llamado
      later: lo que respondió a tu hechizo fallido sigue contigo, y empieza a pedir cosas

lectura:
  about: descifro/descifré/descifrar/descifrarlo/descifrarla/leo/leer/leerlo/leerla/traduzco/traducir/legible, entiendo/comprendo/entender texto/inscripción/runa/mensaje/mapa/carta/símbolo
  opposite: ilegible/indescifrable
  yes-and:
    - una nota al margen dice más que todo el resto
    - reconoces la mano que lo trazó
    - con esa clave podrás leer cualquier otro igual
  yes-but:
    - falta justo el final
    - text: una palabra admite dos sentidos opuestos
      later: comprendes que elegiste mal el sentido de aquella palabra
    - te lleva mucho más tiempo del que tenías
  no-but:
    - un nombre se repite, y ese sí lo entiendes
    - sabes quién podría leerlo
    - puedes sacar una copia fiel
  no-and:
    - los trazos se deshacen mientras los miras
    - lo poco que creías entender era al revés
    - text: los signos se te quedan dando vueltas en la cabeza
      later: descubres que has estado dibujando aquellos signos sin darte cuenta

hurto:
  about: robar/robarle/robarlo/robarla/robarles/robé/hurtar/birlo/birlar/quitarle, le/les robo/quito
  yes-and:
    - nadie notará la falta hasta mañana
    - con el botín viene un papel muy comprometedor
    - las sospechas recaerán en otra persona
  yes-but:
    - la falta se notará en un minuto
    - text: un niño lo ha visto todo, y sonríe
      later: el niño que te vio robar quiere su parte, y ha traído a su hermana mayor
    - el botín lleva una marca que conoce todo el mundo
  no-but:
    - el gesto pasa por un tropiezo
    - ya sabes dónde se guarda, y cuándo queda sin vigilar
    - te quedas con unas monedas sueltas
  no-and:
    - una mano se cierra sobre tu muñeca
    - alguien grita «¡Al ladrón!»
    - text: en el intento pierdes algo tuyo
      later: lo que perdiste al intentar aquel robo está sobre la mesa de un juez

oído:
  about: oigo/oí/oímos/escucho/escuché/escuchamos/oír/escuchar, se oye/oyen/escucha/escuchan, hay ruido/voces
  yes-and:
    - el sonido te dice cuántos son y dónde están
    - entre los ruidos distingues un nombre que conoces
    - cada vez suena más cerca
  yes-but:
    - el sonido se corta en cuanto prestas atención
    - no hay modo de saber de dónde viene
    - text: para oírlo tienes que acercarte más de lo prudente
      later: alguien te vio escuchando, y quiere saber cuánto oíste
  no-but:
    - notas una vibración en el suelo
    - te llega un olor a humo reciente
    - en este silencio, nadie podrá acercarse sin que lo notes
  no-and:
    - callan hasta los ruidos que debería haber
    - text: el único ruido lo haces tú, y bien fuerte
      later: algo ha venido siguiendo el ruido que hiciste al pararte a escuchar
    - mientras escuchas, descuidas tu espalda

vista:
  about: veo/vemos/distingo/diviso/noto/percibo/vislumbro, se ve/ven algo, puedo/consigo/logro ver/verlo/verla
  yes-and:
    - te fijas en un detalle que alguien quiso tapar
    - desde donde estás, a ti no se te ve
    - tienes tiempo de grabártelo todo en la memoria
  yes-but:
    - solo durante un instante
    - text: para mirar tienes que asomarte, y se nota
      later: quien te vio asomarte ha dado un rodeo, y está detrás de ti
    - algo tapa justo la parte que más importa
  no-but:
    - desde un poco más arriba sería otra cosa
    - el oído te da una dirección
    - un reflejo te indica dónde volver a mirar
  no-and:
    - tienes la certeza de que a ti sí te ven
    - text: mientras miras hacia allí, algo cambia de sitio a tu espalda
      later: descubres qué se movió a tu espalda, porque vuelve a hacerlo
    - de tanto forzar la vista, todo empieza a parecer una figura

memoria:
  about: recuerdo/recordé/recordar/reconozco/reconocí/conozco/conocemos, me suena/acuerdo, he oído hablar, sé algo
  yes-and:
    - recuerdas también un punto débil
    - guardas de entonces algo que ahora puede servir
    - sabes quién podría contarte el resto
  yes-but:
    - lo que sabes tiene diez años
    - text: admitirlo obligaría a explicar dónde estabas entonces
      later: alguien ha averiguado dónde estabas entonces, y amenaza con contarlo
    - el nombre se te queda en la punta de la lengua
  no-but:
    - sabes dónde se podría consultar
    - un detalle te recuerda a tu tierra
    - text: la sensación de que deberías no se te va
      later: el recuerdo que se te escapaba llega de golpe, y es una advertencia
  no-and:
    - lo que creías saber era de otra historia
    - tu ignorancia se nota, y alguien piensa aprovecharla
    - notas en tu memoria un hueco de bordes demasiado limpios

extravío:
  about: me/nos pierdo/perdí/perdemos/perdimos/extravío, estoy/estamos/he/hemos perdido/perdida, perderme/perdernos
  opposite: me/nos oriento/orientamos, orientarme, encuentro/encontramos camino de vuelta, voy/vamos por buen camino
  yes-and:
    - es la tercera vez que pasas por este sitio
    - alguien ha cambiado las señales
    - se te acaba la luz
  yes-but:
    - "el error te lleva a un sitio inesperado: <place>"
    - quien te siguiera se ha perdido también
    - todavía puedes desandar tus propios pasos
  no-but:
    - el camino bueno es el más expuesto
    - text: tienes que dejar marcas que cualquiera puede seguir
      later: alguien ha seguido las marcas que dejaste para orientarte, y las ha ido borrando
    - asegurarte te cuesta una hora
  no-and:
    - das con un atajo
    - ya podrías dibujar un mapa de la zona
    - llegas por el lado que nadie vigila

equipo:
  about: llevo/llevamos/traigo/traje/conservo, me/nos queda/quedan,
    tengo/tenemos cuerda/antorcha/linterna/venda/munición/bala/flecha/herramienta/cerilla/fósforo/poción/pociones/combustible,
    queda/quedan munición/bala/flecha/combustible
  yes-and:
    - hay de sobra, incluso para compartir
    - al buscar aparece también algo que dabas por perdido
    - todo está en mejor estado de lo que recordabas
  yes-but:
    - solo da para una vez
    - está en el fondo del equipaje, debajo de todo
    - text: se lo habías prometido a otra persona
      later: vienen a reclamar lo que prometiste y acabaste usando tú
  no-but:
    - puedes improvisar algo parecido
    - sabes quién tiene, y no queda lejos
    - recuerdas muy bien dónde se quedó
  no-and:
    - text: alguien ha andado en tus cosas
      later: ves algo tuyo en manos de quien anduvo en tu equipaje
    - hay un agujero en tu bolsa, y falta algo más
    - por aquí no hay dónde conseguir nada parecido

posesión:
  about: tiene/tienen/tenía/lleva/llevan/llevaba/guarda llave/mapa/carta/documento/libro/anillo/amuleto/paquete/antídoto/prueba,
    lo/la tiene/tienen/lleva/llevan
  yes-and:
    - bastaría con alargar la mano
    - nadie parece saber lo que vale
    - entre sus cosas hay algo más que te interesa
  yes-but:
    - su mano no se aparta de ahí ni un momento
    - text: hay otro interesado, que llega esta noche
      later: el otro interesado se ha salido con la suya, y ya se aleja con lo que querías
    - falta una parte
  no-but:
    - estuvo en su poder hasta ayer
    - un recibo entre sus cosas dice dónde buscar
    - su empeño en conseguir eso mismo podría servirte
  no-and:
    - sus sospechas recaen sobre ti
    - ahora se sabe qué andas buscando
    - text: lo que buscas viaja ya muy lejos de aquí
      later: lo que buscabas ha llegado a su destino, y empiezan a notarse las consecuencias

poblado:
  about: hay/existe/veo/encuentro/encontramos taberna/pueblo/aldea/ciudad/templo/granja/herrería/herrero/médico/curandero/hospital/bar,
    hay/encuentro taberna/pueblo/aldea/ciudad/templo/granja/herrero/médico cerca
  yes-and:
    - allí vive alguien que te debe un favor
    - se llega en un paseo
    - allí reciben bien a quien trae noticias
  yes-but:
    - allí no gustan los forasteros
    - text: allí están de luto, y nadie atiende
      later: averiguas por quién era aquel luto, y tiene que ver con tu asunto
    - allí todo cuesta el triple
  no-but:
    - un vendedor ambulante lleva un poco de todo
    - un letrero promete algo a un día de camino
    - en una casa apartada quizá te echen una mano
  no-and:
    - de lo que hubo solo quedan vigas quemadas
    - tus señas de la zona tienen veinte años de retraso
    - text: la gente se fue de aquí por un motivo
      later: te encuentras con el motivo por el que la gente se fue

número:
  about: son/eran/hay muchos/muchas/varios/varias/demasiados/numerosos, me/nos superan, hay más enemigos/guardias
  opposite: son/eran/hay pocos/pocas, es/hay solo uno/una
  yes-and:
    - pierdes la cuenta dos veces
    - lo que ves es solo la primera tanda
    - no queda un hueco por donde pasar
  yes-but:
    - el desorden es tan grande como el número
    - la mitad está en muy mal estado
    - entre tantos, uno más no llamaría la atención
  no-but:
    - en tan poco sitio parecen más
    - text: faltan algunos, que no andarán lejos
      later: aparecen los que faltaban, por donde menos te conviene
    - los que hay son de lo mejor
  no-and:
    - te sobran dedos de una mano para contarlos
    - quien te dio la cifra exageró a propósito
    - ayer eran más, y mañana serán menos

alcance:
  about: alcanzo/alcancé/alcanzamos/alcanzar/alcanzarlo/alcanzarla/alcanzarlos/atrapo/atrapamos/atrapar/atraparlo/atraparla/capturo/capturar
  yes-and:
    - ocurre donde nadie puede estorbarte
    - todavía te sobra aliento
    - de paso ves algo que no debías ver
  yes-but:
    - acabas en un sitio donde no te conviene estar
    - text: el último esfuerzo te deja sin aire
      condition: sin aliento
    - text: un testigo lo entiende todo al revés
      later: aquel testigo ha contado su versión, y en ella toda la culpa es tuya
  no-but:
    - ves muy bien dónde volver a intentarlo
    - te quedas con un jirón entre los dedos
    - falta tan poco que con ayuda bastaría
  no-and:
    - te llevas por delante algo que habrá que pagar
    - text: pisas mal en el último momento
      condition: cojeando
    - te has alejado de los tuyos más de lo prudente

ataduras:
  about: liberarme/soltarme/desatarme/zafarme/liberarlo/liberarla/liberar/desatar/rescatar/rescato, me libero/suelto/desato/zafo
  yes-and:
    - nadie lo notará hasta dentro de un buen rato
    - te quedas con algo que servirá para atar a otro
    - la salida está a tres pasos
  yes-but:
    - todo el equipaje se queda en otras manos
    - text: las marcas tardarán en borrarse
      later: alguien reconoce las marcas de aquel cautiverio, y sabe que hay recompensa
    - ya se oyen pasos
  no-but:
    - algo se ha aflojado, y el próximo intento será más fácil
    - descubres un borde afilado muy cerca
    - oyes lo que piensan hacer, y cuándo
  no-and:
    - cada tirón aprieta más
    - desde ahora habrá alguien vigilando
    - el traslado se adelanta a esta noche

incidente:
  about: pasa/ocurre/sucede/pasó/ocurrió algo/nada, hay/surge/surgen problema/complicación/complicaciones/imprevisto/incidente
  opposite: noche/viaje tranquilo/tranquila, todo tranquilo, va/sale todo bien, todo va/sale bien
  yes-and:
    - "alguien llega pidiendo auxilio: <stranger>"
    - algo empieza a arder, y el fuego corre
    - desaparece justo lo que más falta te hacía
  yes-but:
    - es solo un animal, que revuelve tus cosas
    - el alboroto es en otra parte, y puedes no acudir
    - text: todo queda en unos pasos que rondan y se van
      later: los pasos que te rondaron vuelven, y esta vez no se van
  no-but:
    - a lo lejos sube una columna de humo
    - text: no se te va la sensación de que te miran
      later: encuentras el sitio desde donde te miraban, con restos de varias comidas
    - la tensión no te deja descansar
  no-and:
    - tienes tiempo de repasar todo tu equipo
    - la calma te deja atar un cabo que se te escapaba
    - es el mejor rato que has tenido en días

relación:
  about: tiene/tienen/tuvo que ver, tiene/tienen/tuvo algo/nada que ver, relacionado/relacionada/conectado/conectada/vinculado/vinculada, hay relación/conexión, trabaja/trabajan para
  yes-and:
    - el vínculo viene de muchos años atrás
    - hay un papel que lo demuestra
    - el mismo hilo lleva hasta <npc>
  yes-but:
    - el vínculo es pequeño, y se rompió hace poco
    - text: alguien está borrando las pruebas
      later: quien borraba las pruebas de aquel vínculo ha llegado a la última, que eres tú
    - hay un intermediario, que es quien lo sabe todo
  no-but:
    - alguien se esfuerza en que lo parezca
    - hay un lugar en común
    - al comprobarlo destapas otro asunto
  no-and:
    - tienes dos problemas donde creías tener uno
    - esa falsa pista te ha costado un día
    - tu sospecha ha llegado a oídos de quien no debía

idioma:
  about: habla/hablan/hablo/entiende/entienden/entiendo idioma/lengua, me/nos entiende/entienden
  yes-and:
    - el acento resulta ser el de tu tierra
    - hasta las bromas se entienden
    - nadie más de por aquí podrá seguir la conversación
  yes-but:
    - la cosa no pasa de cincuenta palabras
    - text: una palabra significa cosas distintas para cada cual
      later: descubres qué prometiste en realidad con aquella palabra mal entendida
    - el acento despierta recelos
  no-but:
    - los gestos y los dibujos dan para lo esencial
    - hay cerca un niño que podría traducir
    - un nombre propio sí se entiende, y causa efecto
  no-and:
    - tu saludo suena igual que un insulto
    - el único intérprete tiene sus propios planes
    - tus gestos se toman por una amenaza
