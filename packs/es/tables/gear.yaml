# Gear lines are typed in English. The tags +small, +ranged and -two-handed have rules, so they keep their names here,
# and the journal takes their Spanish from `terms` in phrases.yaml. Names are singular, to read in "tu <gear>".
armoury:
  # Blades, sticks and stones
  Daga: light weapon +small +arrojadiza
  Cuchillo: light weapon +small +afilado
  Navaja: light weapon +small +plegable
  Garrote: light weapon +contundente
  Bastón: light weapon +largo -two-handed
  Hachuela: light weapon +arrojadiza
  Honda: light weapon +small +ranged
  Látigo: light weapon +largo -ruidoso
  Boleadora: light weapon +ranged +envolvente
  Arco: light weapon +ranged -two-handed
  Arma improvisada: light weapon +inesperada -endeble
  Espada: medium weapon +afilada -llamativa
  Espada larga: medium weapon -pesada
  Espada ropera: medium weapon +veloz -frágil
  Sable: medium weapon +afilado -llamativo
  Machete: medium weapon +afilado -llamativo
  Maza: medium weapon +contundente -pesada
  Lanza: medium weapon +larga +arrojadiza -llamativa
  Hacha de asta: medium weapon +larga -llamativa
  Arpón: medium weapon +arrojadizo +dentado -aparatoso
  Arco largo: medium weapon +ranged -two-handed
  Ballesta: medium weapon +ranged -two-handed
  Hacha de guerra: heavy weapon -two-handed -llamativa
  Mandoble: heavy weapon +largo -two-handed -pesado
  Alabarda: heavy weapon +larga -two-handed -llamativa
  Gran garrote: heavy weapon +contundente -two-handed -pesado
  Martillo de guerra: heavy weapon +contundente -pesado -lento
  Ballesta pesada: heavy weapon +ranged -two-handed -lenta

  # Powder and the modern age
  Puño de acero: light weapon +small
  Palanca: light weapon +socorrida
  Pistola de bolsillo: light weapon +small +ranged -ruidosa
  Revólver: medium weapon +small +ranged -ruidoso
  Pistola: medium weapon +ranged -ruidosa
  Trabuco: medium weapon +ranged -lento -ruidoso
  Carabina: medium weapon +ranged -two-handed -ruidosa
  Mosquete: heavy weapon +ranged -two-handed -lento -ruidoso
  Escopeta: heavy weapon +ranged -two-handed -ruidosa
  Fusil de precisión: heavy weapon +ranged +certero -two-handed -llamativo
  Ametralladora: heavy weapon +ranged -llamativa -ruidosa
  Motosierra: heavy weapon +aterradora -two-handed -ruidosa

  # Sorcery and the far future
  Varita: magic light weapon +small +ranged
  Hoja rúnica: magic medium weapon +afilada
  Aturdidor: light weapon +small +silencioso
  Pistola de rayos: medium weapon +ranged -ruidosa
  Fusil de plasma: heavy weapon +ranged -two-handed -inestable

  # Armour
  Armadura de cuero: light armour -llamativa
  Jubón acolchado: light armour +abrigado -engorroso
  Chaleco antibalas: light armour +discreto -sofocante
  Traje espacial: light armour +hermético -engorroso
  Cota de malla: medium armour -pesada -ruidosa
  Coraza: medium armour -pesada -llamativa
  Equipo antidisturbios: medium armour -engorroso -llamativo
  Armadura de placas: heavy armour -engorrosa -pesada -ruidosa
  Capa encantada: magic light armour +discreta
  Traje reactivo: advanced light armour +discreto
  Servoarmadura: advanced heavy armour +potente -ruidosa -llamativa
  Piel gruesa: natural light armour

  # Shields
  Escudo de roble: shield
  Broquel: shield +small
  Pavés: shield +ancho -engorroso

  # Other things worth a die
  Cuerda: item +larga
  Farol: item +luminoso -llamativo
  Linterna: item +luminosa -llamativa
  Garfio: item +arrojadizo -ruidoso
  Ganzúa: item +small +precisa
  Catalejo: item +potente -frágil
  Botiquín: item +completo
  Caja de herramientas: item +socorrida -pesada

# A foe with both a cliché and stamina suits either kind of fight, and a group shares one pool.
bestiary:
  # The rulebook's numbers, for stamina fights only
  trasgos: stamina 6, light weapon
  orco: stamina 6, medium weapon
  matones: stamina 9, light weapon
  soldados: stamina 12, medium weapon, light armour
  ogro: stamina 12, heavy weapon
  cíborg: stamina 20, heavy weapon, medium armour
  gran dragón: stamina 36, heavy weapon, medium armour

  # Fantasy
  arpías: Malas lenguas con alas (2), stamina 8, light weapon, +voladoras, -pendencieras
  bandidos: La bolsa o la vida (2), stamina 9, medium weapon, -codiciosos
  basilisco: Mirada que deja de piedra (4), stamina 14, heavy weapon, natural light armour, -perezoso
  bruja: Comadre de mal perder (4), stamina 8, medium weapon, +taimada
  caballero negro: Luto con espuelas (4), stamina 14, medium weapon, medium armour, shield, -soberbio
  dragón: Avaro de sangre caliente (5), stamina 24, heavy weapon, natural light armour, +alado, -vanidoso
  duendes: Culpables de todo lo que falta (1), stamina 4, light weapon, +astutos, -cobardes
  espadachín: Ofendido de profesión (4), stamina 10, medium weapon, +veloz, -vanidoso
  esqueletos: Tropa en los huesos (2), stamina 6, medium weapon, +incansables, -quebradizos
  gigante: Esta vez no es un molino (5), stamina 24, heavy weapon, +descomunal, -lento
  gólem: Barro bien mandado (4), stamina 16, heavy weapon, natural medium armour, -obtuso
  grifo: Pico delante y zarpas detrás (4), stamina 14, medium weapon, +alado
  guardias: A diez minutos del relevo (2), stamina 9, medium weapon, light armour, -aburridos
  minotauro: Anfitrión de pasillos largos (4), stamina 16, heavy weapon, -impetuoso
  nigromante: Enemigo del descanso eterno (4), stamina 8, medium weapon, +precavido, -enclenque
  rey muerto: Monarca que no abdica (6), stamina 22, heavy weapon, +paciente, -quebradizo
  trol: Hambre con musgo (4), stamina 16, heavy weapon, natural light armour, -lerdo

  # Modern and crime
  asesino: Última visita del día (5), stamina 10, medium weapon, +sigiloso
  atracador: Prisa con navaja (1), stamina 4, light weapon, -nervioso
  borracho: Valiente desde la quinta copa (1), stamina 6, light weapon, -tambaleante
  capo: Padrino de medio barrio (4), stamina 10, medium weapon, +influyente, -desconfiado
  cobrador: Intereses de demora (3), stamina 12, medium weapon, +amenazante
  detective: Solo una pregunta más (3), stamina 9, medium weapon, +perspicaz, -insomne
  espía: Cara que nadie recuerda (4), stamina 9, light weapon, +convincente
  francotirador: Paciencia en el campanario (4), stamina 6, heavy weapon, +oculto
  guardaespaldas: Armario con corbata (3), stamina 12, medium weapon, light armour, +alerta, one
  mercenarios: Fieles al mejor postor (3), stamina 14, medium weapon, light armour, +curtidos
  policías: Papeles y manos a la vista (3), stamina 12, medium weapon, light armour

  # Horror
  demonio: Acreedor con toda la eternidad (5), stamina 24, heavy weapon, natural light armour, -legalista
  fantasma: Asunto pendiente (3), stamina 8, light weapon, +incorpóreo, -afligido
  hombre lobo: Buen vecino casi todo el mes (4), stamina 16, heavy weapon, +veloz, -frenético
  horror sin nombre: Lo que no cabe en los ojos (6), stamina 32, heavy weapon, +enloquecedor
  momia: Tres mil años de mal despertar (4), stamina 16, medium weapon, +pavorosa, -inflamable
  muñeca maldita: Recuerdo de la abuela (2), stamina 4, light weapon, +menuda
  necrófagos: Sobremesa en el camposanto (3), stamina 10, medium weapon, -voraces
  sectarios: Cofradía de medianoche (2), stamina 9, light weapon, +fanáticos
  vampiro: Hidalgo de cenas tardías (5), stamina 18, medium weapon, +hipnótico, -arrogante
  zombis: Procesión sin santo (2), stamina 14, light weapon, +incansables, -lentos

  # The frontier
  alguacil: La ley en cien leguas (3), stamina 10, medium weapon, +sereno
  cazarrecompensas: Te prefiere sin vida (4), stamina 12, medium weapon, +tenaz, one
  cuatreros: Amigos del ganado ajeno (2), stamina 8, medium weapon, +montados
  forajidos: Polvareda en día de paga (3), stamina 12, medium weapon, -pendencieros
  pistolero: Sin sitio para más muescas (5), stamina 9, medium weapon, +rápido, -orgulloso
  tahúr: Mangas muy anchas (2), stamina 6, light weapon, +hábil

  # The sea
  ahogados: Tripulación que vuelve a pie (3), stamina 14, medium weapon, +incansables, -hinchados
  capitana pirata: Viuda de tres almirantes (4), stamina 12, medium weapon, +audaz, -codiciosa
  contrabandistas: Remos envueltos en trapo (2), stamina 8, light weapon, +escurridizos
  kraken: Isla que ayer no estaba (6), stamina 34, heavy weapon, +inmenso
  piratas: Socios a partes desiguales (3), stamina 12, medium weapon, -revoltosos
  serpiente marina: Ola contra el viento (5), stamina 24, heavy weapon, natural light armour
  sirenas: Coro de los naufragios (3), stamina 8, light weapon, +cautivadoras

  # Science fiction
  androide: Parpadea por cortesía (4), stamina 14, medium weapon, +preciso, -cuadriculado
  cazador alienígena: Coleccionista de especies (5), stamina 18, heavy weapon, light armour, +camuflado
  drones: Avispero a control remoto (3), stamina 9, light weapon, +voladores, -ruidosos
  inteligencia rebelde: Todo es por tu bien (5), stamina 12, medium weapon, +omnipresente, -inmóvil
  máquina de guerra: Nadie le avisó del armisticio (5), stamina 26, heavy weapon, heavy armour, -torpe
  mutantes: Nietos del reactor (2), stamina 10, medium weapon, +resistentes
  reina de la colmena: Familia numerosísima (6), stamina 28, heavy weapon, natural medium armour, -abotargada
  robot de seguridad: Identifíquese por favor (2), stamina 8, medium weapon, medium armour, -previsible
  saqueadores: Desguace con pasaje dentro (3), stamina 12, medium weapon, light armour, -temerarios
  tropas de asalto: Nunca llaman a la puerta (3), stamina 14, medium weapon, medium armour

  # Animals
  araña gigante: Encajera de la cueva (3), stamina 10, medium weapon, +venenosa
  caimán: Dos ojos a ras de agua (3), stamina 12, heavy weapon, natural light armour, +paciente
  jabalí: Mal genio en línea recta (2), stamina 8, medium weapon, -impetuoso
  jaguar: Silencio con manchas (4), stamina 12, heavy weapon, +sigiloso
  lobo: Sombra del rebaño (2), stamina 5, light weapon, +veloz
  lobos: Invierno con muchas bocas (3), stamina 9, medium weapon, +incansables
  oso: Siesta interrumpida (4), stamina 14, heavy weapon, +fuerte
  perros: Ladran y además muerden (2), stamina 6, light weapon, +rastreadores
  ratas: Dueñas del piso de abajo (1), stamina 5, light weapon, +incontables
  serpiente: Sorpresa dentro de la bota (2), stamina 3, medium weapon, +venenosa
  tiburón: Círculos cada vez más cortos (3), stamina 12, heavy weapon, +veloz
  toro: Media tonelada de razones (3), stamina 12, heavy weapon, -impetuoso

  # Hazards and contests, for cliché fights only
  acantilado: Mejor no mirar abajo (3)
  alud: Todo el invierno de golpe (5)
  burocracia: Le falta un sello (4)
  caja fuerte: Seis números y ninguna prisa (3)
  desierto: Sed hasta donde alcanza la vista (4)
  fiebre: Brasero bajo la piel (3)
  incendio: Siempre quiere otra habitación (4)
  laberinto: Por aquí ya pasamos (3)
  mercader: Pierdo dinero contigo (2)
  puente podrido: Aguantó al anterior (2)
  torrente: Agua con piedras dentro (3)
  tormenta: Cielo que se viene abajo (4)
  tribunal: Sentencia escrita desde ayer (4)
  turba: Todo el pueblo a una (3)
