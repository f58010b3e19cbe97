name: es
description: El diario, el libro y el oráculo, en español
credit: Escrito para fu-oracle por un modelo de lenguaje, sin revisión de un hablante nativo
licence: MIT
