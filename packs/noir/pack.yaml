name: noir
description: Wet streets, bought policemen and clients who lie
credit: Written for fu-oracle by a language model
licence: MIT
