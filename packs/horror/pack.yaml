name: horror
description: Old houses, lonely places and things that should have stayed dead
credit: Written for fu-oracle by a language model
licence: MIT
