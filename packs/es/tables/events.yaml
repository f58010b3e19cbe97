# The narrator's turns and altered scenes. An entry is a lower-case clause in the present tense, with no full stop,
# that ends on something pressing. A third are good news.
#
# The narrator knows names, but not their gender or number, nor where anyone is. So no adjective or pronoun agrees with
# one, <npc> never comes on stage, <beaten> is never a subject, and <thread> and <clock> stand in quotation marks.

event:
  # Trouble with the cast
  - text: pisas un papel doblado que dice «<npc> no sospecha nada. Que sea hoy»
    thread: ¿Quién conspira contra <npc>?
  - caes en la cuenta de que <npc> mencionó un detalle que solo podía conocer habiendo estado allí
  - entre tus cosas aparece un anillo de <npc>, con sangre seca, y se acercan pasos
  - text: sorprendes a alguien midiendo tus huellas, y al huir deja caer un sobre dirigido a <npc>
    thread: ¿Quién informa de tus pasos a <npc>?
  - una voz a tu espalda te ofrece lo que quieras por decir dónde duerme <npc>, y empieza a contar hasta diez
  - text: encuentras una esquela con el nombre de <npc> y la fecha de pasado mañana
    thread: ¿Quién ha encargado la esquela de <npc>?
  - alguien te pone delante un pagaré de <npc> en el que figuras como garantía, y quiere cobrar ya
  - te llega una nota con la letra de <npc>, que dice «Todo va bien, no vengas», y el pulso dice lo contrario
  - alguien te toma por su cómplice, te pasa un frasco y susurra «Para <npc>. Tres gotas»
  - text: das con un retrato antiguo en el que <npc> posa junto a alguien de tu familia, y lo han rasgado hace poco
    thread: ¿Qué une a <npc> con tu familia?
  - notas que <ally> lleva rato escondiendo una mano, y que la manga gotea
  - text: a <ally> se le cae una bolsa con mucho más dinero del que tenía ayer
    thread: ¿Quién ha pagado a <ally>?

  # Trouble with a loose end
  - text: alguien te corta el paso y te ruega, llorando, que abandones lo de «<thread>», porque tienen a su hija
    when: task
  - text: un rival te enseña lo único que te falta para «<thread>», y lo sostiene sobre una llama
    when: task
  - text: alguien se te ha adelantado con lo de «<thread>», lo ha hecho mal y viene corriendo hacia ti con las consecuencias detrás
    when: task
  - text: oyes un grito de socorro, y acudir te costará tu mejor ocasión para «<thread>»
    when: task
  - text: te ofrecen una bolsa llena por fracasar en lo de «<thread>», y la otra mano no sale del bolsillo
    when: task
  - text: alguien empieza a susurrarte la respuesta a «<thread>», mira por encima de tu hombro y echa a correr
    when: question
  - text: unos papeles sobre «<thread>» arden a dos pasos de ti, y solo te dará tiempo a salvar una hoja
    when: question
  - text: comprendes que tu mejor pista sobre «<thread>» te la pusieron delante, y que te ha traído justo aquí
    when: question
  - text: alguien se declara culpable de todo lo relativo a «<thread>», recitando de memoria y temblando de miedo
    when: question
  - encuentras tu nombre en una lista titulada «<thread>», y los dos anteriores están tachados

  # Time runs short
  - text: tres campanadas lejanas te avisan de que lo de «<clock>» va más deprisa de lo que creías
    clock: +1
  - text: repasas tus cuentas sobre «<clock>» y encuentras el error, que es de un día entero en tu contra
    clock: +1
  - text: alguien te entretiene con preguntas tontas, y tarde comprendes que le pagan por ello mientras avanza lo de «<clock>»
    clock: +1
  - text: un aviso sobre «<clock>» te llega con retraso, abierto y vuelto a cerrar
    clock: +1

  # Old fights
  - text: alguien de luto te pregunta, con mucha educación, si fuiste tú quien se enfrentó a <beaten>
    thread: ¿Quién quiere vengar a <beaten>?
  - un rastro fresco, idéntico al de <beaten>, cruza el tuyo y da la vuelta para seguirlo
  - tu pelea con <beaten> te ha dado fama, y alguien muy joven viene a medirse contigo ahora mismo
  - un golpe que te llevaste peleando con <beaten>, y que no parecía nada, te dobla de pronto la rodilla

  # Plain trouble
  - huele a humo, y viene justo de donde pensabas salir
  - algo pasa silbando junto a tu oreja y se clava, con un mensaje atado
  - text: alguien se desploma en tus brazos, te mete una llave en el puño y dice «Que no la tengan ellos»
    thread: ¿Qué abre la llave?
  - text: "alguien se esconde detrás de ti y te suplica que digas que no has visto a nadie: <stranger>"
    meet: true
  - text: "alguien te saluda por un nombre que no usas desde hace años: <stranger>"
    meet: true
  - tu equipaje pesa más que esta mañana, y lo que sobra acaba de moverse
  - text: lo último que bebiste tenía un sabor raro, y ahora se te duermen los labios
    condition: con mareo
  - todo tiembla un instante, se oye un crujido largo y empieza a caer polvo
  - text: ves pasar a lo lejos a alguien con tu ropa y tus andares, y detrás, gente que grita
    thread: ¿Quién se hace pasar por ti?
  - se hace un silencio repentino, y en él oyes una respiración que no es la tuya

  # Good news
  - descubres en tu equipaje un paquete de <npc>, con la nota «Para cuando haga falta», y hace falta
  - alguien que le debe la vida a <npc> decide pagártelo a ti, y tiene una hora libre
  - una frase de <npc> que tomaste por broma resulta ser una contraseña, y tienes delante dónde probarla
  - cae en tus manos una carta que <npc> daría cualquier cosa por recuperar
  - alguien te confunde con un emisario de <npc>, y te pregunta qué órdenes traes
  - <ally> confiesa un oficio anterior del que nunca habla, y que viene como anillo al dedo
  - text: quien más te estorbaba para «<thread>» acaba de marcharse, y no tardará en volver
    when: task
  - text: alguien que fracasó en lo de «<thread>» te ofrece sus notas, a condición de ir contigo
    when: task
  - text: dos detalles que no tenían nada que ver encajan de golpe, y ya sabes a quién preguntar «<thread>»
    when: question
  - text: alguien que se marcha hoy para siempre ya no teme hablar de «<thread>», si le llevas el equipaje
    when: question
  - text: una riña ajena retrasa lo de «<clock>», y con un empujón podría durar más
    clock: -1
  - text: una mano anónima ha ganado tiempo con lo de «<clock>», y te deja dicho dónde darle las gracias
    clock: -1
  - alguien que vivía con miedo a <beaten> te trae comida, y se ofrece a enseñarte un paso oculto
  - un viejo rastro de <beaten> lleva hasta un escondrijo que ya nadie guarda
  - text: "quien tenía orden de seguirte se presenta, dice que no le pagan y pregunta qué quieres que cuente: <stranger>"
    meet: true
  - alguien que se te acercaba por la espalda tropieza, y su arma resbala hasta tus pies
  - encuentras una reserva de agua, vendas y luz, con un letrero que dice «Toma y repón»
  - un eco caprichoso te trae, palabra por palabra, lo que alguien planea contra ti
  - alguien que tiene cuentas pendientes con tus enemigos se ofrece a armar un escándalo donde tú digas, pero ha de ser ya
  - una corriente de aire te enfría la nuca desde donde no debería haber hueco, y el borde cede al empujar

altered:
  # Trouble
  - alguien ha registrado todo esto hace un momento, y algo que volcó sigue rodando
  - lo que buscas lo están embalando ahora mismo para llevárselo
  - te esperaban, porque hay un sitio preparado con tu nombre
  - text: hay un cadáver, y lleva puesta una prenda tuya
    thread: ¿Cómo llegó tu ropa a ese cadáver?
  - está entrando agua por alguna parte, y sube deprisa
  - interrumpes un trato entre dos desconocidos, y cada uno cree que vienes con el otro
  - la luz se apaga en cuanto empiezas, y alguien cambia de sitio en la oscuridad
  - notas un hilo tenso contra el tobillo, cuando ya lo has estirado
  - aquí manda otra gente desde esta mañana, y no reconoce ningún acuerdo anterior
  - text: han pegado un cartel con tu cara, y el engrudo sigue fresco
    thread: ¿Quién ha puesto precio a tu cabeza?
  - hay mucha más gente de la que debería, y toda mira hacia el mismo sitio
  - un olor dulzón lo llena todo, y empiezan a pesarte los párpados
  - text: "alguien ha llegado antes, con tu mismo propósito: <stranger>"
    meet: true
  - hay algo de <npc> tirado en el suelo, junto a unas marcas de arrastre
  - alguien ha dejado dicho, en nombre de <npc>, que no se te ayude en nada
  - por todas partes hay señales de <beaten>, y no todas son antiguas
  - text: lo que necesitas para «<thread>» está aquí, en manos de quien peor te quiere
    when: task
  - text: alguien acaba de borrar algo sobre «<thread>», y el trapo todavía gotea
    when: question
  - text: alguien ha escrito «<clock>» donde no puedas dejar de verlo, y debajo, «Antes de lo que crees»
    thread: ¿Quién te deja avisos?
  - un animal suelto y asustado lo está derribando todo, y viene hacia ti

  # Good news
  - quien debía vigilar duerme a pierna suelta, con las llaves a la vista
  - hay una celebración, y con este jaleo nadie pregunta quién eres
  - te toman por alguien importante a quien esperaban, y que puede llegar en cualquier momento
  - otra persona ha hecho ya la parte difícil, y ha dejado las herramientas
  - un derrumbe reciente ha abierto un paso que no conoce nadie
  - tus adversarios están peleándose entre ellos, y aún no te han visto
  - text: "alguien se alegra mucho de verte, porque necesita un socio ahora mismo: <stranger>"
    meet: true
  - <npc> ha dejado aquí un recado para ti, con dinero y una advertencia
  - alguien ha olvidado un cuaderno abierto por una página que trata de «<thread>», y ya vuelve a buscarlo
  - unas flechas de tiza, a la altura de un niño, señalan un camino mejor
