# The general details, for a fight or for a question that has no topic. Each finishes "Sí, y…" or its like.
# A `world` entry cannot know whether Yes is good news, so it only strengthens or qualifies.
# A condition has no gender, and <foe> is never a subject, since it may be one or many.

yes-and:
  - text: puedes demostrarlo ante quien haga falta
    when: world
  - text: lo sabes antes que nadie, y eso vale dinero
    when: world
  - text: un rival tuyo había apostado por lo contrario
    when: world
  - text: alguien que lo veía venir ya ha dado el primer paso
    when: world
  - text: eso aclara un detalle que llevaba días sin encajarte
    when: world
  - text: conoces un caso igual, y recuerdas cómo acabó
    when: world
  - text: lo que podía esperar a mañana tendrá que hacerse hoy
    when: world
  - text: antes de la noche lo sabrá todo el mundo
    when: world
  - text: <npc> puede confirmarlo, y añadir algo más
    when: world
  - text: eso arroja nueva luz sobre «<thread>»
    when: world
  - text: te sobra tiempo para intentar otra cosa
    when: action
  - text: lo ve justo la persona a quien querías impresionar
    when: action
  - text: la próxima vez te saldrá sin pensar
    when: action
  - text: de paso encuentras algo que alguien perdió
    when: action
  - text: no dejas ni una señal de tu paso
    when: action
  - text: te sale tan bien que te crece el ánimo
    when: action
    condition: con confianza
  - text: el paso siguiente queda medio hecho
    when: action
  - text: <ally> aprende el truco con solo verte
    when: action
  - text: el miedo se te va de golpe
    when: fight
    condition: con la cabeza fría
  - text: te quedas con el mejor terreno
    when: fight
  - text: ves venir el próximo peligro con tiempo de sobra
    when: fight
  - text: podrías retirarte ahora sin perder nada
    when: fight
  - text: das con un ritmo que apenas te cansa
    when: fight
    condition: en racha
  - text: descubres el punto flaco de <foe>
    when: fight
  - text: le abres a <ally> una ocasión inmejorable
    when: fight
  - text: ganas un instante para contar las salidas
    when: fight

yes-but:
  - text: no tendrás más prueba que tu palabra
    when: world
  - text: quien más falta hace que lo crea no lo va a creer
    when: world
    later: quien no quiso creerte ha obrado por su cuenta, y ahora hay que sacar a alguien del apuro
  - text: un rival lo sabrá casi a la vez que tú
    when: world
    later: tu rival ha sacado partido de aquella noticia, y te lleva una jornada
  - text: te habías preparado para lo contrario
    when: world
  - text: saber más te costará un favor
    when: world
  - text: la versión que va a correr es otra
    when: world
    later: la versión falsa ha arraigado tanto que contradecirla te costará un aliado
  - text: no puedes contarlo sin descubrir un secreto tuyo
    when: world
  - text: alguien trabaja ya para que deje de ser así
    when: world
  - text: <npc> te dio a entender otra cosa
    when: world
  - text: eso complica el asunto de «<thread>»
    when: world
  - text: tardas el doble de lo previsto
    when: action
  - text: alguien te ha visto, y se aleja sin prisa
    when: action
    later: quien te vio y se alejó sin prisa ha encontrado a quién contárselo
  - text: se rompe algo que habías pedido prestado
    when: action
    later: vienen a reclamarte aquello que te prestaron y se rompió
  - text: el esfuerzo te pasa factura
    when: action
    condition: sin aliento
  - text: el mismo truco no servirá dos veces
    when: action
  - text: queda un cabo suelto, del que alguien tirará
    when: action
  - text: el mérito se lo llevará otra persona
    when: action
  - text: <ally> paga las consecuencias
    when: action
  - text: te quedas de espaldas a la salida
    when: fight
  - text: el esfuerzo te deja un brazo dormido
    when: fight
    condition: con un brazo dormido
  - text: algo se te cae y rueda fuera de tu alcance
    when: fight
  - text: el estrépito se oye desde muy lejos
    when: fight
    later: llegan quienes oyeron el estrépito de aquella pelea
  - text: gastas el truco que guardabas para el final
    when: fight
  - text: acabas con una rodilla en tierra
    when: fight
    condition: sin equilibrio
  - text: toda la atención de <foe> pasa a ti
    when: fight
  - text: pierdes de vista a <ally>
    when: fight

no-but:
  - text: un rival cree que sí, y no tienes por qué sacarlo de su error
    when: world
    later: tu rival sigue en su error, y te ha dejado el campo libre por unas horas
  - text: podrías hacérselo creer a quien no lo compruebe
    when: world
  - text: te enteras a tiempo de cambiar de planes
    when: world
  - text: ha faltado muy poco, y alguien sabe por qué
    when: world
  - text: correrá el rumor de que sí
    when: world
    later: aquel rumor falso ha dado la vuelta entera, y ahora dicen que salió de ti
  - text: alguien pagaría por que fuera verdad
    when: world
  - text: lo que habías preparado servirá para otra cosa
    when: world
  - text: no eres la única persona que se lo pregunta
    when: world
    later: alguien que se hacía tu misma pregunta te trae lo que ha averiguado
  - text: <npc> sigue creyendo que sí
    when: world
  - text: la duda te hace reparar en un detalle de «<thread>»
    when: world
  - text: ya sabes qué falló
    when: action
  - text: nadie se entera del intento
    when: action
  - text: descubres otra manera, más lenta
    when: action
  - text: tu empeño le cae en gracia a alguien que miraba
    when: action
    later: quien admiró tu empeño aparece con justo lo que te faltaba
  - text: lo dejas a tiempo, sin perder nada
    when: action
  - text: el tropiezo te pone sobre aviso
    when: action
    condition: sobre aviso
  - text: con ayuda, saldría
    when: action
  - text: <ally> ve algo que a ti se te escapaba
    when: action
  - text: ganas un respiro
    when: fight
  - text: retrocedes hasta un sitio más fácil de defender
    when: fight
  - text: queda a tu alcance algo que puede servirte
    when: fight
  - text: el susto te despeja
    when: fight
    condition: alerta
  - text: ves por dónde podrías escapar
    when: fight
  - text: el próximo embate ya no te sorprenderá
    when: fight
    condition: en guardia
  - text: le tomas la medida a <foe>
    when: fight
  - text: le das a <ally> tiempo para colocarse
    when: fight

no-and:
  - text: quien te dio esa idea te ha mentido también en otra cosa
    when: world
    later: sale a la luz la otra mentira, y era sobre lo que pensabas hacer ahora
  - text: un trato que dependía de eso se viene abajo
    when: world
    later: hace falta lo que iba a darte aquel trato roto, y solo lo tiene alguien peligroso
  - text: tendrás que decírselo a quien lo daba por seguro
    when: world
  - text: puedes demostrárselo a cualquiera
    when: world
  - text: alguien que nunca lo creyó te lleva ventaja
    when: world
  - text: quien te diga lo contrario se estará delatando
    when: world
  - text: pierdes una apuesta con alguien que siempre cobra
    when: world
    later: vienen a cobrarte aquella apuesta, con intereses
  - text: hay que rehacer el plan desde el principio
    when: world
  - text: <npc> lo sabía, y no dijo nada
    when: world
  - text: eso echa por tierra lo que creías sobre «<thread>»
    when: world
  - text: no habrá un segundo intento
    when: action
  - text: ahora todos saben qué pretendías
    when: action
    later: alguien que supo qué pretendías se te ha adelantado
  - text: estropeas algo que ibas a necesitar después
    when: action
  - text: te haces daño de la manera más tonta
    when: action
    condition: cojeando
  - text: lo ha visto justo quien no debía
    when: action
    later: quien presenció tu fracaso pone precio a su silencio
  - text: pierdes una hora que no tenías
    when: action
  - text: empiezas a dudar de ti
    when: action
    condition: con dudas
  - text: arrastras a <ally> en el desastre
    when: action
  - text: te quedas sin sitio para retroceder
    when: fight
  - text: das con la espalda en el suelo
    when: fight
    condition: sin aliento
  - text: el sudor y el polvo te ciegan
    when: fight
    condition: con la vista nublada
  - text: se suelta una correa, y tu equipo se desparrama
    when: fight
    later: echas en falta algo que se desparramó en aquella pelea
  - text: la salida queda ahora del otro lado
    when: fight
  - text: te entra un temblor que no controlas
    when: fight
    condition: con miedo
  - text: tu punto débil queda a la vista de <foe>
    when: fight
  - text: dejas a <ally> sin cobertura
    when: fight
