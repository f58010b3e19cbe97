# Openings for `/start`. The text suits any hero, and Yes to the question is good news.
# Each has its genre and `es` under `when`, so that `/start fantasy` and `/start es` both find it.
story-opening:
  - text: En Valdeniebla, la campana que mantiene dormida a la montaña amaneció sin badajo. Lleva dos días callada. Esta mañana el agua de los pozos sale tibia, y el concejo te ha pagado por adelantado, cosa que no había hecho nunca.
    when: [fantasy, es]
    hero: "Jimena: Cazadora de recompensas (4), Hija de herreros (3), Coplera (2)"
    weapon: "Martillo de forja: medium weapon -tosco"
    person: "Fray Lope: el campanero, sordo, que quiere confesar algo y no encuentra a quién"
    thread: ¿Quién robó el badajo?
    clock: "El despertar 6: la montaña se levanta, con el pueblo encima"
    scene: El campanario de Valdeniebla
    question: ¿Hay huellas en la escalera?

  - text: La reina de Almazur perdió su sombra a los naipes, y sin sombra no se puede jurar el cargo. La coronación es el domingo. Te ha hecho llamar de noche, a una sala sin velas, para decirte que la ganadora se aloja en la Venta del Ahorcado.
    when: [fantasy, es]
    hero: "Tello: Ladrón jubilado (4), Tahúr (3), Aprendiz de brujo (2)"
    weapon: "Espada ropera: medium weapon -mellada"
    person: "Doña Urraca: jugadora que colecciona sombras y quiere recuperar la suya"
    thread: Recuperar la sombra de la reina
    clock: "La coronación 6: la sombra se presenta sola y reclama el trono"
    scene: La Venta del Ahorcado
    question: ¿Sigue aquí la jugadora?

  - text: Cada otoño, los gigantes bajan a invernar cruzando el puente de Orbaneja, y el pueblo les deja pan. Este año ha llegado uno solo, una niña de cuatro varas, con una flecha en el hombro. No deja que se le acerque nadie más que tú.
    when: [fantasy, es]
    hero: "Oria: Pastora de alta montaña (4), Curandera (3), Contrabandista (2)"
    weapon: "Cayado herrado: medium weapon -largo"
    person: "Guijarro: niña gigante, que quiere volver por su madre"
    thread: ¿Qué les ha pasado a los gigantes?
    clock: "La primera nevada 6: el puerto se cierra con los gigantes dentro"
    scene: El puente de Orbaneja
    question: ¿Reconozco la flecha?

  - text: El número premiado de la lotería de Puerto Lázaro lo tenía un muerto. Lo enterraron ayer, con el billete en el bolsillo, y hoy la tumba está abierta. El billete sigue ahí. Lo que falta es el muerto.
    when: [crime, es]
    hero: "Amparo Leiva: Detective de seguros (4), Jugadora de dominó (3), Enfermera (2)"
    weapon: "Revólver: medium weapon -ruidoso"
    person: "Nélida Roca: la viuda, que quiere cobrar y no quiere que se busque a su marido"
    thread: ¿Quién se llevó el cadáver?
    clock: "El sumario 6: el juez cierra el caso y te acusa de la profanación"
    scene: El cementerio de Puerto Lázaro
    question: ¿Vio algo el sepulturero?

  - text: La radionovela de las nueve lleva tres semanas contando crímenes que ocurren al día siguiente. Anoche presentaron a un personaje nuevo, con tu oficio, tu abrigo y tu manera de toser. El próximo capítulo se titula «El canal».
    when: [crime, es]
    hero: "Fermín Soto: Cronista de sucesos (4), Boxeador retirado (3), Bailarín de tango (2)"
    weapon: "Pistola prestada: medium weapon -vieja"
    person: "Lola Montiel: primera actriz, que recibe los guiones por correo y quiere dejar de leerlos"
    thread: ¿Quién escribe los guiones?
    clock: "El último capítulo 6: tu muerte sale en antena, y vienen a cumplirla"
    scene: El estudio de Radio Aurora
    question: ¿Me dejan pasar al estudio?

  - text: La sequía ha vaciado el embalse, y el pueblo viejo de Santa Olalla vuelve a estar al aire después de cuarenta años. Has venido a hacer el inventario. Las calles están llenas de barro, pero alguien ha barrido los portales.
    when: [horror, es]
    hero: "Inés Barral: Topógrafa (4), Nieta de rezadora (3), Buceadora (2)"
    weapon: "Pala: medium weapon -aparatosa"
    person: "Evaristo: el último en marcharse, que quiere cerrar una puerta que dejó abierta"
    thread: ¿Quién se quedó en Santa Olalla?
    clock: "Las lluvias 6: el agua vuelve, y el pueblo no te deja salir"
    scene: La calle mayor de Santa Olalla
    question: ¿Está abierta la iglesia?

  - text: La nave Perseverancia lleva ciento doce años de viaje, con seis mil colonos dormidos. Te han despertado porque el recuento de esta mañana da seis mil uno. La cápsula que sobra es la más antigua de a bordo.
    when: [science-fiction, es]
    hero: "Nayra Quispe: Mecánica de casco (4), Médica de guardia (3), Ajedrecista (2)"
    weapon: "Cortador de plasma: medium weapon -lento"
    person: "Abuela: la inteligencia de a bordo, que quiere que le digan que no se ha equivocado"
    thread: ¿Quién duerme en la cápsula que sobra?
    clock: "El deshielo 6: la cápsula se abre, y la nave cambia de capitán"
    scene: La bodega de los durmientes
    question: ¿Funciona el panel de la cápsula?

  - text: En la luna minera de Nueva Potosí, el aire se paga por semanas. La compañía se marchó anoche, sin avisar, y se llevó los códigos de la planta de oxígeno. Quedan novecientas personas, un remolcador y tú, que sabes dónde hace escala el director.
    when: [science-fiction, es]
    hero: "Ciro Maidana: Piloto de remolcador (4), Delegado sindical (3), Cocinero (2)"
    weapon: "Remachadora: medium weapon -ruidosa"
    person: "Ada Ferreyra: contable a la que dejaron en tierra, y que quiere saber por qué"
    thread: Conseguir los códigos del oxígeno
    clock: "El aire 6: se sellan las galerías bajas, con la gente dentro"
    scene: El hangar de Nueva Potosí
    question: ¿Arranca el remolcador?

  - text: Sevilla, 1587. Un impresor de la calle de las Sierpes te debe dinero, y te paga con un baúl cerrado. Una hora después se lo lleva el Santo Oficio. Dentro del baúl, alguien estornuda.
    when: [history, es]
    hero: "Beltrán: Soldado sin paga (4), Pícaro (3), Poeta de encargo (2)"
    weapon: "Espada de los tercios: medium weapon -vieja"
    person: "Catalina: la hija del impresor, que se sabe de memoria el libro prohibido y quiere embarcar"
    thread: Sacar a Catalina de Sevilla
    clock: "El interrogatorio 6: el impresor da tu nombre"
    scene: Un desván en Triana
    question: ¿Está despejada la calle?

  - text: Al noveno día de calma chicha, la goleta Milagrosa encuentra un bote a la deriva. Trae agua dulce, un loro y el cuaderno de bitácora de la propia Milagrosa, escrito hasta el jueves que viene. El capitán lo lee, se encierra y te pasa el mando por debajo de la puerta.
    when: [sea, es]
    hero: "Marina Ochoa: Contramaestre (4), Pescadora de perlas (3), Echadora de cartas (2)"
    weapon: "Alfanje: medium weapon -oxidado"
    person: "Capitán Urrutia: ha leído la última página, y quiere cambiar de rumbo a cualquier precio"
    thread: ¿Qué ocurre el jueves?
    clock: "El motín 6: la tripulación te abandona en el bote"
    scene: La cubierta de la Milagrosa
    question: ¿Me cuenta algo el capitán?

  - text: Hace treinta años que no llueve en la Meseta, y el último camión cisterna de Tres Cruces ha vuelto solo, con el depósito lleno y la cabina vacía. En el parabrisas hay pegada una hoja verde. Nadie de tu edad había visto una.
    when: [wasteland, es]
    hero: "Candela: Conductora de caravanas (4), Chatarrera (3), Zahorí (2)"
    weapon: "Escopeta recortada: medium weapon -remendada"
    person: "Tío Anselmo: guardián del aljibe, que quiere encontrar a su hija, la conductora"
    thread: ¿De dónde viene la hoja verde?
    clock: "La noticia 6: los saqueadores llegan antes que tú al agua"
    scene: El portón de Tres Cruces
    question: ¿Puedo seguir el rastro del camión?

  - text: En Paso del Cuervo van a ahorcar el sábado a un hombre por haberte matado. Te enteras por el periódico, a tres días de camino. Cuando llegas, ves tu tumba, con flores frescas, y al comisario montando tu antiguo caballo.
    when: [western, es]
    hero: "Eloy Carranza: Rastreador (4), Domador (3), Predicador de ocasión (2)"
    weapon: "Carabina: medium weapon -larga"
    person: "Remedios Luna: hermana del condenado, que quiere llevarte con vida ante el juez"
    thread: ¿A quién enterraron con tu nombre?
    clock: "La horca 6: cuelgan a un inocente, y ya solo sobras tú"
    scene: La calle de Paso del Cuervo
    question: ¿Paso sin que me reconozcan?
