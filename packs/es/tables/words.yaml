# The plural of a verb in braces: "<foe> {rodea}" is "Lobos rodean".
topic-grammar:
  extend: true
  plural verbs: es son
  plural verb endings: a an, e en

# What a foe is, by the noun of its name. Any other is a person. A plural in -s is found from its singular, but one in
# -es must be listed.
foe-things: [abismo, acantilado, agua, aguacero, alarma, alud, arena, arrecife, ascenso, asteroide, avalancha, barco,
  barranco, barrera, barricada, bomba, borrasca, bosque, burocracia, caja, calor, cámara, camino, camión, candado, cañón,
  carro, cascada, catarata, cerradura, cerrojo, ciclón, ciénaga, coche, compuerta, corriente, cueva, cumbre, derrumbe,
  desfiladero, desierto, diluvio, duna, enfermedad, enigma, acertijo, epidemia, erupción, escalada, escalera, esclusa,
  escombro, explosión, fiebre, foso, frío, fuego, galerna, gas, glaciar, granizo, grieta, hambre, helada, hielo, humo,
  huracán, incendio, infección, inundación, jungla, laberinto, ladera, lago, lava, llama, lluvia, maldición, mar, marea,
  marisma, mazmorra, mina, montaña, motor, muralla, muro, naufragio, nave, nevada, niebla, nieve, noche, nube, océano,
  ola, oleaje, oscuridad, pantano, páramo, pared, paredes, peste, plaga, portón, pozo, precipicio, puente, puerta,
  radiación, rápidos, reactor, reja, remolino, riada, río, risco, roca, ruina, sed, selva, sendero, sequía, sima,
  tempestad, temporal, terremoto, tifón, tormenta, tornado, torre, torrente, trampa, tren, túnel, túneles, vacío,
  vendaval, veneno, ventisca, viento, volcán]

foe-beasts: [abeja, águila, alacrán, alacranes, alimaña, anaconda, anguila, animal, animales, araña, ave, avispa,
  ballena, bandada, basilisco, bestia, bicho, bisonte, boa, búfalo, buey, bueyes, buitre, caballo, cabra, caimán,
  caimanes, calamar, calamares, cangrejo, cerdo, chacal, chacales, ciempiés, ciervo, cobra, cocodrilo, cóndor, cóndores,
  coyote, criatura, cucaracha, cuervo, culebra, dinosaurio, dragón, dragona, dragones, elefante, engendro, escarabajo,
  escorpión, escorpiones, fiera, ganso, gato, gorila, grifo, guiverno, gusano, halcón, halcones, hidra, hiena, hormiga,
  horror, horrores, insecto, jabalí, jabalíes, jaguar, jaguares, jauría, kraken, lagarto, larva, león, leona, leones,
  leopardo, leviatán, licántropo, lince, loba, lobo, mamut, manada, mantícora, mastín, mastines, medusa, mono, monstruo,
  mosquito, murciélago, orca, osa, oso, pájaro, pantera, parásito, perra, perro, pez, peces, piraña, pulpo, puma,
  quimera, rata, ratón, ratones, rinoceronte, sabueso, sanguijuela, sapo, serpiente, sierpe, simio, tarántula,
  tentáculo, tiburón, tiburones, tigre, tigresa, toro, víbora, yacaré, zorro]

foe-mindless: [armadura, autómata, cadáver, cadáveres, cieno, coloso, constructo, dron, drones, efigie, elemental,
  elementales, enjambre, enredadera, espantapájaros, esqueleto, estatua, gárgola, gólem, hongo, ídolo, limo, maniquí,
  maniquíes, máquina, marioneta, moho, momia, muerto, muñeca, muñeco, planta, robot, sonda, tanque, títere, torreta,
  zarza, zombi, zombie]
