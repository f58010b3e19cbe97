# An article travels with its noun, and whatever describes it has no gender, so that any combination agrees.
# Only names and trades come in a feminine and a masculine table.

name:
  - <name-feminine>
  - <name-masculine>

name-feminine:
  - {text: <name-given-feminine> <name-family>, weight: 5}
  - <name-given-feminine> la <name-epithet-feminine>
  - <name-given-feminine> «<name-nickname>» <name-family>

name-masculine:
  - {text: <name-given-masculine> <name-family>, weight: 5}
  - <name-given-masculine> el <name-epithet-masculine>
  - <name-given-masculine> «<name-nickname>» <name-family>

name-given:
  - <name-given-feminine>
  - <name-given-masculine>

name-given-feminine: [Aldonza, Amparo, Anahí, Aurora, Begoña, Berta, Candela, Casilda, Celia, Dalia, Elvira, Eulalia,
  Fabiola, Guiomar, Inés, Irene, Itzel, Jacinta, Jimena, Leonor, Lucía, Maite, Marcela, Nuria, Olalla, Paloma, Ramona,
  Sayén, Soledad, Telma, Violeta, Zoraida]

name-given-masculine: [Abel, Amaro, Anselmo, Baltasar, Beltrán, Bruno, Camilo, Ciro, Damián, Efraín, Eloy, Evaristo,
  Fermín, Gaspar, Genaro, Hernán, Íñigo, Ismael, Jacobo, Lautaro, Leandro, Lope, Martín, Nahuel, Nuño, Octavio, Ramiro,
  Sancho, Simón, Tadeo, Valerio, Yago]

name-family: [Aguirre, Alcázar, Almagro, Aranda, Arrieta, Barragán, Benavides, Bermejo, Calderón, Carranza, Cienfuegos,
  Collado, Cordero, Duarte, Echeverría, Escalante, Espino, Fajardo, Ferrer, Figueroa, Galván, Garrido, Heredia, Huamán,
  Ibáñez, Jaramillo, Ledesma, Lozano, Maldonado, Mamani, Medrano, Montalvo, Naranjo, Noguera, Ocampo, Olmedo, Pacheco,
  Peralta, Quiroga, Quispe, Requena, Robledo, Saavedra, Salcedo, Tejada, Ulloa, Urrutia, Valdivia, Zamora, Zúñiga]

name-epithet:
  - <name-epithet-feminine>
  - <name-epithet-masculine>

name-epithet-feminine: [Zurda, Tuerta, Callada, Roja, Chica, Viuda, Brava, Forastera, Descalza, Resucitada, Memoriosa,
  Garza, Impuntual, Tormenta, Bienhablada, Terca]

name-epithet-masculine: [Manco, Mozo, Viejo, Largo, Cano, Manso, Ronco, Náufrago, Desvelado, Aparecido, Bachiller,
  Tejón, Malpagado, Piadoso, Friolento, Breve]

name-nickname: [Alambre, Anzuelo, Azúcar, Canela, Cerrojo, Chispa, Comadreja, Dedal, Dosvidas, Grillo, Lagartija,
  Malasombra, Medianoche, Migas, Pólvora, Propina, Relámpago, Sietellaves, Tachuela, Vinagre]

stranger:
  - <name-feminine>, <stranger-trade-feminine> <stranger-manner>, con <stranger-mark>, que <stranger-want>
  - <name-feminine>, <stranger-trade-feminine> <stranger-manner>, con <stranger-mark>, que <stranger-secret>
  - <name-masculine>, <stranger-trade-masculine> <stranger-manner>, con <stranger-mark>, que <stranger-want>
  - <name-masculine>, <stranger-trade-masculine> <stranger-manner>, con <stranger-mark>, que <stranger-secret>

stranger-manner: [de pocas palabras, de risa fácil, de mal dormir, de modales antiguos, de genio corto, de luto,
  de edad incierta, de buena familia, de paso, en horas bajas, sin pelos en la lengua, muy joven, muy cortés, impaciente,
  locuaz, suspicaz, servicial, elegante, irritable, imperturbable, pedante, jovial, de andar cansado, de misa diaria]

stranger-trade:
  - <stranger-trade-feminine>
  - <stranger-trade-masculine>

stranger-trade-feminine: [una partera, una contrabandista, una maestra, una herrera, una cartógrafa, una prestamista,
  una curandera, una actriz, una capitana, una pastora, una ladrona, una jueza, una mensajera, una relojera,
  una adivina, una cazadora, una tabernera, una intérprete]

stranger-trade-masculine: [un arriero, un boticario, un sepulturero, un cocinero, un escribano, un barbero,
  un peregrino, un recaudador, un músico, un soldado, un sastre, un jugador, un afilador, un barquero, un estudiante,
  un minero, un mayordomo, un mendigo]

stranger-mark:
  - un diente de oro
  - las manos teñidas de azul
  - un abrigo dos tallas más grande
  - una oreja mordida
  - un gallo bajo el brazo
  - el pelo recién rapado
  - dos alianzas en el mismo dedo
  - una venda que pide cambio
  - olor a humo de leña
  - un zapato de cada par
  - un manojo de llaves al cuello
  - una quemadura en forma de hoja
  - voz de haber gritado toda la noche
  - un paraguas que nunca abre
  - los bolsillos llenos de semillas
  - un ojo de cada color
  - una maleta atada con cordel
  - un refrán para todo
  - un perro viejo pegado a los talones
  - el acento de tu tierra

stranger-want:
  - busca quien le lea una carta
  - necesita cruzar la frontera antes del domingo
  - lleva las cenizas de su padre y no sabe adónde
  - quiere recuperar lo que empeñó
  - paga bien por una coartada
  - va preguntando por una hija que se fue sin despedirse
  - necesita padrino para un duelo
  - vende la mitad de un mapa
  - quiere aprender tu oficio
  - viene a pedir perdón y no se atreve
  - busca un techo donde no pidan nombres
  - quiere que alguien vigile su puerta esta noche
  - reclama una herencia sin un solo papel
  - tiene que impedir una boda
  - ofrece el doble por algo que llevas encima
  - no piensa irse hasta que le paguen

stranger-secret:
  - cobra de los dos bandos
  - no sabe nada del oficio que dice tener
  - lleva una fortuna cosida en el forro
  - provocó el incendio del que todos hablan
  - tiene otra familia a dos días de aquí
  - guarda un retrato tuyo
  - se fugó de presidio hace nueve años
  - está perdiendo la vista y lo disimula
  - escribe los anónimos que corren por aquí
  - sabe que cierta tumba está vacía
  - anota todo lo que dices
  - da de comer a alguien en un sótano
  - juró en falso en un juicio
  - renunció a un título y teme que se sepa
  - ya vendió la noticia de tu llegada
  - usa los papeles de su hermano muerto

place:
  - <place-kind> <place-look>, <place-setting>, donde <place-event>
  - <place-kind> <place-look> que <place-feature>, y donde <place-event>

place-look: [en ruinas, a medio construir, de adobe, de piedra negra, de muros encalados, sin techo, de mala fama,
  de otro siglo, con aires de palacio, con huellas de metralla, bajo la hiedra, de tablas y lona, en venta, enorme,
  humilde, lúgubre, impecable, de colores chillones, sobre pilotes, con las ventanas tapiadas]

place-kind: [una posada, un faro, una ermita, un mercado, un almacén, una hacienda, un archivo, una fragua, un presidio,
  un balneario, un teatro, un cuartel, una casona, un mausoleo, un hospicio, una escuela, una bodega, una aduana,
  un invernadero, un convento, una atalaya, un garito, un palomar, un molino]

place-setting:
  - al fondo de un barranco
  - en mitad de un salar
  - junto a un puente cortado
  - al final del último camino
  - en la falda de un volcán
  - entre campos quemados
  - a orillas de un pantano
  - en un pueblo sin niños
  - al pie de la muralla
  - en un islote que la marea aísla
  - por encima de las nubes
  - detrás del matadero
  - en tierra de nadie
  - a la sombra de un árbol gigantesco

place-feature:
  - huele a cera y a vinagre
  - tiene una puerta más por dentro que por fuera
  - se inunda cada luna llena
  - alguien ganó a las cartas
  - ya ardió dos veces
  - los caballos se niegan a pisar
  - lleva treinta años en pleito
  - sirve de refugio a cien gatos
  - se alza sobre un pozo sin fondo
  - no paga tributo a nadie
  - cruje aunque no haya viento
  - sale en una canción de cuna
  - conserva el escudo de los vencidos
  - van a derribar mañana

place-event:
  - están velando a un desconocido
  - la mesa está puesta para trece
  - acaban de fregar el suelo a conciencia
  - alguien dejó un recado para ti
  - se reparte una herencia a gritos
  - todos fingen no conocerse
  - hay un herido escondido
  - la partida de naipes va por el tercer día
  - han tapado todos los espejos
  - una mujer está a punto de dar a luz
  - se espera una inspección
  - nadie sale desde el martes
  - suenan golpes bajo el suelo
  - se ensaya un discurso de rendición
  - manda una niña de doce años
  - están quemando papeles
  - se cobra la entrada en noticias
  - celebran algo que no quieren explicarte

find:
  - <find-object> <find-state>, <find-spot>
  - <find-object> <find-state> <find-oddity>
  - <find-object> <find-state> <find-oddity>, <find-spot>

find-state: [de latón, de hueso, de plata ennegrecida, sin estrenar, de factura extranjera, de aspecto barato,
  en miniatura, de mucho peso, de madera de olivo, de hace un siglo, de cobre con verdín, de hechura casera, de lujo,
  a medio tallar, de hierro, de nácar]

find-object: [una llave, un anillo, un dedal, una navaja, un frasco, un antifaz, una brújula, un relicario, un silbato,
  un cofre, una medalla, un abanico, un candil, un espejo, una muñeca, un tintero, una hebilla, un amuleto, un cascabel,
  una insignia, un peine, una pipa, una copa, un dado]

find-oddity:
  - con dos iniciales y una fecha
  - que no se calienta en la mano
  - con marcas de dientes
  - que figura en un cartel de recompensa
  - con la etiqueta de una casa de empeños
  - que huele a pólvora
  - con un compartimento secreto
  - que jurarías haber enterrado
  - con el escudo de una familia extinta
  - que atrae a las polillas
  - con sangre seca en las ranuras
  - que alguien partió y volvió a pegar
  - con la palabra «perdóname» grabada
  - que zumba al apuntar al norte
  - con una cinta de luto
  - que viste ayer en otras manos

find-spot:
  - dentro de una bota
  - entre cenizas aún tibias
  - en el fondo de un cántaro
  - bajo una tabla suelta
  - en un nido abandonado
  - en el centro de un círculo de sal
  - dentro de un pan
  - entre las raíces de un árbol caído
  - en un pañuelo con cuatro nudos
  - detrás de un retrato
  - al extremo de un sedal
  - justo donde ibas a pisar

# Each twist is a whole sentence. One that names a person or a thread waits until the campaign has one.
twist:
  - Tocan a rebato, y cada cual corre en una dirección distinta.
  - Alguien te pone un bulto en los brazos y echa a correr. El bulto se mueve.
  - Cierran todas las salidas hasta que aparezca algo que han robado.
  - Te toman por la persona que llevaban semanas esperando.
  - Se apagan las luces. Cuando vuelven, falta alguien.
  - Lo que era para mañana es para dentro de una hora.
  - Tu dinero resulta ser falso, y no eres quien lo descubre.
  - Llega la noticia de tu muerte, con bastantes detalles.
  - Quien mandaba aquí acaba de huir con la caja.
  - Un aguacero mete bajo el mismo techo a gente que se odia.
  - Alguien confiesa en público algo que hiciste tú.
  - El suelo cede y deja a la vista una escalera.
  - Aparece un pariente tuyo, con equipaje.
  - Una anciana te devuelve algo que aún no habías echado de menos.
  - Los animales se marchan, todos hacia el mismo lado.
  - Hay dos de lo que buscabas, y solo uno es auténtico.
  - Alguien se desploma a tu lado y te dice una dirección al oído.
  - Tu peor enemigo te manda un regalo, y es justo lo que necesitas.
  - Acaban de detener a <npc>, que ha dado tu nombre.
  - Descubres que <npc> responde también a otro nombre.
  - <npc> está vendiendo todo lo que tiene, a cualquier precio.
  - Te entregan por error una carta para <npc>. Habla de ti.
  - <npc> ha pagado una deuda tuya sin decírtelo.
  - Dos personas juran haber visto a <npc> a la misma hora, en sitios distintos.
  - <npc> te pide que no hagas preguntas y que guardes una llave.
  - Alguien da por zanjado el asunto de «<thread>», y se lleva el mérito.
  - Quien más sabía de «<thread>» se marcha esta noche.
  - Un dato que dabas por seguro sobre «<thread>» salió de un mentiroso.
  - Llega de arriba la orden de no tocar el asunto de «<thread>».
  - Unos niños cantan una copla que habla, sin duda, de «<thread>».
  - <npc> tiene mucho que perder con «<thread>», y acaba de darse cuenta.
  - <ally> reconoce este lugar, y preferiría no decir de qué.
  - A <ally> le ofrecen lo que siempre quiso, a cambio de irse hoy.
  - <ally> lleva horas ocultando una herida.
  - Quien te metió en esto engañó también a <foe>.
  - Llega un tercero con cuentas pendientes con <foe>, y no quiere testigos.
