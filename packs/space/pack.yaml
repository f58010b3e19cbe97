name: space
description: Freighters, stations, derelicts and the long dark between them
credit: Written for fu-oracle by a language model
licence: MIT
