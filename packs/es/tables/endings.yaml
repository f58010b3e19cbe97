# How things turned out, for `/epilogue`. An entry is a clause in the past tense, with no full stop, for any genre.

# It reads on from the answer. Yes to a question means that the hero learnt the answer, and Yes to a task that it was done.
story-ending:
  - {text: "la respuesta llegó con pruebas, y quienes se habían reído de ti tuvieron que oírla de pie", when: question yes-and}
  - {text: "quien al fin te lo contó se quedó a cenar, y siguió viniendo todos los domingos", when: question yes-and}
  - {text: "al saberlo entendiste también algo que en tu casa se callaba desde siempre", when: question yes-and}
  - {text: "lo supiste por una carta de cuatro líneas, y esa noche dormiste de un tirón", when: question yes}
  - {text: "te lo dijo alguien que lo había sabido siempre, y a quien nadie había preguntado", when: question yes}
  - {text: "lo comprendiste meses después, pelando una naranja, y la dejaste a medias", when: question yes}
  - {text: "lo supiste cuando ya no quedaba nadie a quien pedir cuentas", when: question yes-but}
  - {text: "te lo contaron bajo juramento, y pasaste la vida oyendo a otros contarlo mal", when: question yes-but}
  - {text: "la verdad te costó una amistad, y hubo días en que habrías deshecho el cambio", when: question yes-but}
  - {text: "de tanto llamar a puertas equivocadas, en una te invitaron a quedarte", when: question no-but}
  - {text: "dejaste buenos apuntes, y alguien joven acaba de pedírtelos", when: question no-but}
  - {text: "una mañana notaste que llevabas un mes sin preguntártelo", when: question no-but}
  - {text: "oíste tres versiones con los años, las tres juradas, y ninguna casaba con las otras", when: question no}
  - {text: "la última persona que lo sabía se marchó una hora antes de que llegaras", when: question no}
  - {text: "diste con el libro donde constaba, y con el filo de la página arrancada", when: question no}
  - {text: "diste por buena una respuesta falsa, y la pagó quien no debía", when: question no-and}
  - {text: "quien iba a contártelo salió de su casa a la hora convenida, y no llegó nunca", when: question no-and}
  - {text: "preguntaste durante tantos años que los tuyos dejaron de guardarte la cena", when: question no-and}

  - {text: "lo hiciste tan bien que hoy se canta, con más enemigos y mejor tiempo", when: task yes-and}
  - {text: "al terminar contaste a los tuyos, y no faltaba nadie", when: task yes-and}
  - {text: "lo lograste, y en cierto lugar no han vuelto a dejarte pagar una comida", when: task yes-and}
  - {text: "salió al tercer intento, un martes cualquiera, y después te entró mucha hambre", when: task yes}
  - {text: "costó un año más de lo prometido y dos pares de botas, pero quedó hecho", when: task yes}
  - {text: "lo acabaste sin testigos, y volviste a casa por el camino largo", when: task yes}
  - {text: "cuando lo conseguiste ya no estaba la persona a quien querías contárselo", when: task yes-but}
  - {text: "lo hiciste tú, y la calle lleva el nombre de otro", when: task yes-but}
  - {text: "hubo que pedir un favor a quien no debías, y cada año te escribe para recordarlo", when: task yes-but}
  - {text: "dejaste el camino abierto, y quienes llegaron después lo dijeron siempre", when: task no-but}
  - {text: "gastaste tu última ocasión en salvar a un desconocido, y nunca lograste arrepentirte", when: task no-but}
  - {text: "el sitio donde te rendiste tenía buena sombra, y allí fuiste feliz", when: task no-but}
  - {text: "siempre pensaste volver a intentarlo, y el equipaje se apolilló junto a la puerta", when: task no}
  - {text: "tuviste una sola ocasión, y no supiste hasta después que era esa", when: task no}
  - {text: "se acabó el dinero, luego la ayuda y por último las ganas", when: task no}
  - {text: "en aquella tierra todavía llaman con tu nombre a las chapuzas", when: task no-and}
  - {text: "convenciste a dos amigos para un último intento, y solo volvió uno", when: task no-and}
  - {text: "quienes lo pagaron repitieron hasta el final que llegarías a tiempo", when: task no-and}

# An entry begins with the name, and no adjective or pronoun agrees with it. <npc> may be a friend or an enemy.
story-fate:
  - {text: "<npc> abrió una fonda muy lejos, con una mesa siempre reservada para nadie", when: npc}
  - {text: "<npc> escribió sus memorias, en las que sales dos veces y con el nombre mal puesto", when: npc}
  - {text: "<npc> se fue una noche sin despedirse, y todas sus deudas amanecieron pagadas", when: npc}
  - {text: "<npc> llegó a un alto cargo, y lo hizo mejor de lo que todos temían", when: npc}
  - {text: "<npc> cumplió cuatro años por otro asunto, y salió sabiendo encuadernar", when: npc}
  - {text: "<npc> tuvo tres entierros, y asistió al menos a uno", when: npc}
  - {text: "<npc> te mandó cada año una caja de membrillos, sin una sola línea", when: npc}
  - {text: "<npc> volvió a su pueblo, y tuvo que preguntar cuál era su casa", when: npc}
  - {text: "<npc> hizo fortuna, la perdió en una tarde y durmió mejor desde entonces", when: npc}
  - {text: "<npc> se quedó a cuidar enfermos el año de la fiebre, cuando huyó gente de mejor fama", when: npc}
  - {text: "<npc> no volvió a sentarse de espaldas a una puerta", when: npc}
  - {text: "<npc> plantó olivos a una edad en que nadie planta olivos, y llegó a probar el aceite", when: npc}
  - {text: "<npc> murió en su cama, a mitad de la frase que lo habría explicado todo", when: npc}
  - {text: "<npc> se enamoró tarde y a destiempo, y ya no sirvió para ninguna causa", when: npc}
  - {text: "<npc> declaró durante tres días, dio todos los nombres y no consiguió recordar el tuyo", when: npc}
  - {text: "<npc> consiguió cuanto quería, y cenaba sin compañía al final de una mesa muy larga", when: npc}
  - {text: "<npc> llevó flores durante treinta años a una tumba sin nombre", when: npc}
  - {text: "<npc> te pidió posada por una noche, y en primavera seguía allí, criticando la comida", when: npc}
  - {text: "<npc> cambió de nombre y de oficio, pero se volvía al oír ciertos pasos", when: npc}
  - {text: "<npc> lo olvidó casi todo con la edad, aunque a veces preguntaba si ya habías vuelto", when: npc}

  - {text: "<hero> volvió a casa, arregló el tejado y aprendió poco a poco a dormir con ruidos", when: hero}
  - {text: "<hero> aguantó el homenaje hasta el segundo discurso, y al alba ya iba lejos", when: hero}
  - {text: "<hero> vivió lo bastante para que una niña le explicara que aquello no fue así", when: hero}
  - {text: "<hero> guardó sus cosas en un arcón, y nunca puso nada encima de la tapa", when: hero}
  - {text: "<hero> no hizo fortuna, pero sabía de doce puertas que se le abrirían a cualquier hora", when: hero}
  - {text: "<hero> se instaló donde nadie conocía la historia, y ganó cierta fama por sus tomates", when: hero}
  - {text: "<hero> lo contó entero una sola vez, a una sola persona, y esa persona se quedó", when: hero}
  - {text: "<hero> tuvo casi un año de paz, y cuando llamaron a la puerta abrió demasiado deprisa", when: hero}
