# A question that starts with one of these is open. Accents are ignored, so "¿Donde esta?" is open too.
open-question-words: [
  qué, quién, quiénes, cuál, cuáles, dónde, adónde, cuándo, cómo, cuánto, cuánta, cuántos, cuántas, cuán,
  por qué, para qué, a qué, de qué, en qué, con qué, sobre qué, contra qué, hasta qué, desde qué, hacia qué,
  a quién, de quién, con quién, para quién, por quién, en quién, contra quién, sobre quién,
  a quiénes, de quiénes, con quiénes, para quiénes, a cuál, de cuál, en cuál, con cuál, por cuál,
  a dónde, de dónde, en dónde, por dónde, hacia dónde, hasta dónde, desde dónde, para dónde,
  desde cuándo, hasta cuándo, para cuándo, de cuándo, hace cuánto, cada cuánto, a cuánto, a cuánta, a cuántos,
  a cuántas, en cuánto, de cuánto, de cuántos, con cuántos, por cuánto,
  y qué, y quién, y cuál, y dónde, y adónde, y cuándo, y cómo, y cuánto, y cuántos, y cuántas, y por qué, y ahora qué,
]

# An open question with no topic gets one verb and one noun to interpret.
prompt-verb: [
  abandonar, acechar, acoger, acusar, adivinar, adoptar, ahogar, alimentar, amenazar, añorar, apagar, aplazar, apostar,
  arrancar, arrastrar, atar, avisar, bendecir, borrar, callar, castigar, cavar, cazar, celebrar, cercar, cobrar,
  codiciar, confesar, conservar, contagiar, cruzar, culpar, curar, delatar, derribar, desafiar, desenterrar, despertar,
  desterrar, desviar, devolver, disfrazar, domar, elegir, empeñar, encender, encerrar, encubrir, engañar, enterrar,
  entregar, envenenar, escoltar, esconder, espiar, esquivar, exigir, falsificar, fingir, fundar, heredar, humillar,
  imitar, invocar, jurar, liberar, llorar, malgastar, marcar, medir, mendigar, negar, obedecer, olvidar, pactar,
  perdonar, perseguir, prestar, profanar, prohibir, quemar, reclamar, reconocer, regatear, remendar, repartir, rescatar,
  resistir, reunir, robar, romper, sacrificar, saquear, sembrar, sobornar, suplantar, tentar, traicionar, velar, vengar,
]

prompt-noun: [
  abismo, aduana, altar, amanecer, ancla, anillo, anzuelo, apellido, asilo, banquete, barro, bestia, boda, botín,
  brasa, cadena, campana, carta, ceniza, cicatriz, contraseña, corona, cosecha, costumbre, cuchillo, culpa, cuna,
  deuda, disfraz, eco, encrucijada, enjambre, escalera, espejo, estandarte, exilio, fama, favor, feria, fiebre,
  frontera, grieta, hambre, herencia, hogar, hoguera, huella, hueso, humo, infancia, invierno, isla, jaula, juramento,
  ley, limosna, llave, luto, madre, mapa, máquina, marea, máscara, mentira, miedo, moneda, motín, muralla, naufragio,
  nido, niebla, oficio, orgullo, pozo, presagio, puente, raíz, recuerdo, rehén, reliquia, remedio, rencor, retrato,
  rival, ruina, rumor, sal, sangre, sed, sello, semilla, sótano, sueño, testigo, tormenta, trampa, tregua, tumba,
  umbral, vergüenza,
]

# A full stop after one of these does not end a sentence, so "¿Está la Sra. Vidal?" is one question.
abbreviations: [sr, sra, srta, sres, sras, dr, dra, dña, ud, uds, vd, vds, prof, profa, lic, lcdo, lcda, ing, arq, sto,
  sta, fr, mons, excmo, excma, ilmo, ilma, gral, cnel, cmte, cap, tte, sgto, insp, pdte, hno, hna, hnos, cía, av, avda,
  dpto, núm, pág, vol, aprox, etc, ej, ee, uu, mr, mrs, vs]
