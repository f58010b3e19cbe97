# Open questions in Spanish, each answered in its own kind. `asks` matches from the question's first word, and the
# phrase that reads the most words wins. Any other open question gets two prompt words.

quién:
  asks: quién/quiénes ..., a/con/para/por/en/contra/sobre quién/quiénes ...
  answer:
    - text: <stranger>
      weight: 8
    - text: <npc>
      weight: 2
    - alguien que trabaja para <npc>
    - <name>, a quien creías bajo tierra
    - <name>, a quien hiciste una mala pasada que ya habías olvidado

quién fue:
  asks: quién/quiénes ... mató/mataron/asesinó/robó/robaron/envenenó/traicionó/saboteó/atacó/secuestró/disparó/hizo ...,
    quién fue END, quién está detrás ..., quién es/fue el/la culpable/asesino/asesina/traidor/traidora/ladrón/espía ...
  answer:
    - <npc>, aunque costará demostrarlo
    - alguien muy cercano a <npc>, que no sospecha nada
    - <name>, que cobró por adelantado
    - <name>, la primera persona que se ofreció a ayudar
    - <name>, por un agravio de hace veinte años
    - <name>, bajo chantaje
    - <name>, con un cómplice que ya se arrepiente

quién manda:
  asks: quién/quiénes manda/mandan/gobierna/dirige/controla/lidera/reina ..., quién está al mando/frente ...,
    quién es el/la/su jefe/jefa/líder ...
  answer:
    - <name>, que heredó el puesto hace un mes y no duerme desde entonces
    - <name> firma, pero decide su madre
    - <name>, a quien nadie ha visto en persona desde hace un año
    - <name>, que tiene el cariño de todos y deudas con la mitad
    - dos hermanas que no se hablan
    - alguien que le debe el cargo a <npc>

de quién:
  asks: de quién/quiénes ..., a quién pertenece/pertenecen/pertenecía ..., quién es el/la/su dueño/dueña ...
  answer:
    - de <npc>
    - de <name>, que lo negará
    - de <name>, de quien no se sabe nada desde hace una semana
    - de <name>, que tiene familia poderosa
    - de alguien con quien ya te has cruzado hoy

dónde:
  asks: dónde ..., en dónde ..., en qué lugar/sitio ...
  answer:
    - text: en <place>
      weight: 3
    - más cerca de lo que crees, justo debajo
    - en el último sitio donde dormiste
    - donde solo <npc> puede entrar
    - a la vista de todos, donde nadie mira
    - a un día de aquí, y cambia de sitio cada noche
    - detrás de una pared más nueva que las otras

adónde:
  asks: adónde ..., a/hacia/hasta/para dónde ..., dónde va/van/lleva/conduce ...
  answer:
    - text: a <place>
      weight: 3
    - al sitio del que tú vienes
    - hacia abajo, mucho más de lo que parece
    - al encuentro de <npc>
    - al otro lado de la frontera
    - a un lugar que han raspado de los mapas

de dónde:
  asks: de/desde dónde ...
  answer:
    - text: de <place>
      weight: 3
    - de tu propia tierra
    - de un sitio que ya no existe
    - de aquí al lado, aunque aparente otra cosa
    - de muy abajo
    - del mismo lugar que <npc>

por dónde:
  asks: por dónde ..., qué camino ...
  answer:
    - por arriba, donde nadie levanta la vista
    - por donde sale el agua
    - por el camino principal, entre la gente
    - por un paso que solo conocen los contrabandistas
    - por el rodeo más largo
    - por un hueco que ayer no estaba

cuándo:
  asks: cuándo ..., para/hasta cuándo ..., a qué hora ...
  answer:
    - esta misma noche
    - al amanecer, con el cambio de turno
    - dentro de <2d4> días
    - en cuanto <npc> dé la señal
    - antes de una hora
    - en la próxima fiesta, cuando todos miren a otro lado

cuándo fue:
  asks: cuándo (se) (lo/la) fue/fueron/pasó/ocurrió/sucedió/murió/desapareció/salió/vino/estuvo/hizo/empezó/llegaron/vieron ...,
    hace cuánto ..., desde/de cuándo ..., cuánto (tiempo) hace/lleva/llevan ...
  answer:
    - hace menos de una hora
    - hace <2d4> días
    - hace <2d10> años, aunque parezca ayer
    - hace apenas una noche
    - hace justo lo que tú llevas en este asunto
    - hace mucho más de lo que todos dicen

por qué:
  asks: por qué ..., por cuál ..., cuál es/fue el/su motivo/móvil ...
  answer:
    - por una deuda que vence esta semana
    - por miedo a alguien a quien todavía no conoces
    - por una promesa hecha a un moribundo
    - por un error que nadie se atreve a reconocer
    - para tapar algo mucho peor
    - porque alguien paga muy bien para que así sea
    - por algo que hiciste tú, sin saberlo
    - por algo que dijo <npc>
    - por una orden antigua que nadie ha revocado

para qué:
  asks: para qué ..., qué hace este/esta/esto ...
  answer:
    - para mantener algo encerrado
    - para avisar a alguien que está lejos
    - para ganar tiempo
    - para encontrar a una persona concreta
    - para que una cosa pase por otra
    - para saldar una cuenta antigua

cómo:
  asks: cómo ..., de qué manera/modo/forma ...
  answer:
    - con ayuda de alguien de dentro
    - a plena luz, y con los papeles en regla
    - poco a poco, a lo largo de muchas noches
    - por las malas, y con mucho ruido
    - con dinero en la mano adecuada
    - aprovechando un descuido que se repite cada día
    - con algo que tiene <npc>

cómo es:
  asks: cómo es/son/era/eran ..., qué aspecto/pinta ...
  answer:
    - con restos de un lujo que se acabó hace tiempo
    - de menor tamaño que su fama
    - impecable de lejos, y no tanto de cerca
    - con las marcas de un incendio antiguo
    - de una sencillez que tiene que costar mucho dinero
    - con algo que te recuerda a tu infancia

cómo está:
  asks: cómo está/están/estaba ..., cómo se encuentra/encuentran ..., en qué estado ...
  answer:
    - peor de lo que aparenta
    - mejor de lo que cabía esperar
    - en las últimas
    - con señales de un maltrato reciente
    - bien, porque alguien se ha ocupado en secreto

cómo reacciona:
  asks: cómo reacciona/reaccionan/reaccionó/responde ..., cómo se lo toma/toman/tomó ..., cómo me/nos recibe/reciben/trata/tratan ...
  answer:
    - con una calma que no presagia nada bueno
    - con un alivio mal disimulado
    - a gritos, aunque el enfado es con otro
    - con una cortesía helada
    - con una risa que se corta de golpe
    - buscando la salida con los ojos

cómo se llama:
  asks: cómo se llama/llamaba ..., cuál es su nombre ..., cuál es el nombre ..., qué nombre ...
  answer: [<name>]

nombre del lugar:
  asks: cómo se llama el/la/este/esta/ese/esa lugar/sitio/pueblo/aldea/ciudad/taberna/posada/barco/nave/isla/planeta/bar ...,
    cuál es el nombre de/del (la/este/esta) lugar/sitio/pueblo/aldea/ciudad/taberna/posada/barco/nave/isla/planeta/bar ...
  answer: [La Última Luz, Malpaso, Tres Campanas, El Olvido, Santa Paciencia, Aguasmuertas, La Buena Hora, Mediavía,
    El Desengaño, Vientolargo, La Porfía, Nueva Esperanza]

cuántos:
  asks: cuántos/cuántas ..., a/de/con cuántos/cuántas ...
  answer:
    - text: <1d4+1>
      weight: 3
    - text: <2d6>
      weight: 2
    - <1d4+1> a la vista, y puede que haya más
    - el doble de lo que calculabas
    - dos menos que ayer

cuánto:
  asks: cuánto/cuánta ..., a/de/en/por cuánto/cuánta ...
  answer:
    - lo justo, sin margen para un error
    - la mitad de lo que esperabas
    - más de lo que nadie admite
    - muy poco
    - el doble que la última vez

cuánto cuesta:
  asks: cuánto (me/nos) cuesta/cuestan/vale/valen/pide/piden/cobra/cobran/paga/pagan/ofrece ..., qué precio ..., cuál es el/su precio ...
  answer:
    - el jornal de <2d6> días
    - lo que una buena cena
    - tanto como llevas encima, y algo más
    - nada de dinero, solo un favor
    - una cantidad tan baja que da que pensar
    - una fortuna, la mitad por adelantado

cuánto tarda:
  asks: cuánto tiempo ..., cuánto (se) tarda/tardo/tardan/tardamos/falta/dura ..., a qué distancia ..., cuán lejos ...
  answer:
    - <2d10> minutos
    - <1d4+1> horas
    - un día entero, si nada se tuerce
    - <1d4+1> días
    - lo que queda de luz

cuál:
  asks: cuál/cuáles de ..., cuál/cuáles END, cuál elijo/elige/tomo/toma/escojo ...
  answer:
    - la opción que descartaste primero
    - la opción más cercana
    - la opción que peor aspecto tiene
    - la opción que alguien ha marcado con una cruz
    - la opción que <npc> te desaconsejaría

qué hay:
  asks: qué (más) hay/había/encuentro/encontré/encontramos/contiene/guarda/lleva/llevan/tiene/queda ...
  answer:
    - text: <find>
      weight: 6
    - los restos de una comida para dos
    - una carta a medio escribir, dirigida a <npc>
    - un hueco con la forma exacta de lo que buscabas

qué hay más allá:
  asks: qué hay/había/encuentro detrás/tras/fuera/afuera/abajo/arriba/delante ..., qué hay más allá/adelante ...,
    qué hay al otro/final/fondo ..., qué hay en el/la sala/habitación/cuarto/cueva/sótano/torre/casa ...,
    qué (se) veo/vemos/ve ...
  answer:
    - un campamento abandonado con la cena servida
    - una bajada que se pierde en lo oscuro
    - cajas recién apiladas, todas con la misma marca
    - alguien de espaldas, que todavía no te ha oído
    - las señales de una pelea, y un solo zapato
    - agua quieta, donde no debería haberla
    - una barricada levantada contra algo que viene del otro lado

qué quiere:
  asks: qué (me/nos) quiere/quieren/quería/busca/buscan/buscaba/pide/piden/necesita/necesitan/pretende/exige/trama/planea ...
  answer:
    - salir de aquí esta noche, sin que conste
    - recuperar algo que se vendió por necesidad
    - que <npc> pague por lo que hizo
    - un nombre que tú conoces
    - que alguien lleve un paquete sin abrirlo
    - tres días más de plazo
    - una disculpa, delante de todos
    - que dejes de hacer preguntas

qué pasa:
  asks: qué pasa/ocurre/sucede/pasará ..., qué está pasando/ocurriendo ..., ahora qué ..., qué sale mal ...
  answer:
    - se apagan todas las luces a la vez
    - alguien llega corriendo, con sangre que no es suya
    - dos bandos están a una palabra de llegar a las manos
    - todo el mundo recoge sus cosas, sin dar explicaciones
    - llega un recado urgente de <npc>
    - empieza un registro, y vienen hacia aquí
    - "alguien pregunta por ti: <stranger>"

qué pasó:
  asks: qué (le/les) pasó/ocurrió/sucedió ..., qué (le/les) ha/había pasado/ocurrido/sucedido ..., qué fue de ...
  answer:
    - un trato que se torció a la hora de pagar
    - un accidente, que alguien ha querido disfrazar de otra cosa
    - una huida en plena noche, con lo puesto
    - una visita a la que se abrió la puerta de buen grado
    - un ajuste de cuentas con la persona equivocada
    - lo mismo que hace veinte años, tal día como hoy

qué hace:
  asks: qué hace/hacen/hacía/hacían ..., qué está/están haciendo ...
  answer:
    - quemar papeles, uno por uno
    - esperar a alguien que se retrasa
    - contar dinero por tercera vez
    - buscar algo por el suelo, cada vez con más prisa
    - preparar un viaje
    - fingir una ocupación para no perderte de vista

qué dice:
  asks: qué (me/nos) dice/dicen/decía/dijo/pone/cuenta/responde/contesta ..., qué hay/está escrito ..., cuál es el mensaje ...
  answer:
    - «No vuelvas por el mismo camino»
    - «Mañana, donde siempre, y sin compañía»
    - «Ya lo saben»
    - «Pregunta a <npc> por el invierno pasado»
    - «Éramos cinco. Cuenta otra vez»
    - «La deuda pasa a los hijos»

qué sabe:
  asks: qué (me/nos) sabe/saben/sabía/oculta/ocultan/esconde/esconden/vio/descubro/averiguo ..., cuál es su/el secreto ...
  answer:
    - que cierta tumba está vacía
    - dónde estuvo <npc> aquella noche
    - que el dinero se acabó hace meses
    - una segunda entrada, y quién tiene la llave
    - que alguien de aquí vive con un nombre prestado
    - la fecha del próximo golpe

qué se oye:
  asks: qué (se) oigo/oímos/oye/escucho/escucha/suena ..., qué es ese/este/el ruido/sonido ..., qué ruido/sonido ...
  answer:
    - algo pesado, arrastrado a tirones
    - dos voces que discuten en susurros
    - tres golpes, una pausa y otros tres
    - una nana, cantada muy despacio
    - una hoja contra la piedra de afilar
    - agua, cada vez más cerca

qué rumor:
  asks: qué rumor/rumores/noticia/noticias ..., qué se dice/cuenta/comenta/rumorea ..., de qué hablan/habla ...
  answer:
    - que <npc> está vendiendo todo lo que tiene
    - que el último cargamento llegó sin nadie que lo trajera
    - que alguien paga con monedas de un reino que no existe
    - que van a cerrar los caminos
    - que han visto con vida a quien enterraron el mes pasado
    - que un forastero anda preguntando por ti

qué tiempo:
  asks: qué tiempo/clima ..., cómo está el tiempo/clima/cielo ...
  answer:
    - una llovizna que no moja hasta que es tarde
    - bochorno, con truenos a lo lejos
    - cielo limpio y un frío que corta
    - niebla baja, hasta la cintura
    - viento racheado, cargado de polvo
    - sol de justicia

qué hora:
  asks: qué hora ...
  answer: [poco antes del alba, media mañana, mediodía, la hora de la siesta, la caída de la tarde, pasada la medianoche]
