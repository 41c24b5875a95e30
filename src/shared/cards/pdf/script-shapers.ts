// Importing this teaches fontkit the scripts whose letters join, stack or change places. Most files need none.
import { registerShaper } from 'fontkit/core'
import { ArabicShaper } from 'fontkit/shapers/ArabicShaper'
import { HangulShaper } from 'fontkit/shapers/HangulShaper'
import { HebrewShaper } from 'fontkit/shapers/HebrewShaper'
import { IndicShaper } from 'fontkit/shapers/IndicShaper'
import { ThaiShaper } from 'fontkit/shapers/ThaiShaper'

for (const shaper of [ArabicShaper, HangulShaper, HebrewShaper, IndicShaper, ThaiShaper])
  registerShaper(shaper)
