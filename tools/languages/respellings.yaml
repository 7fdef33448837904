# What a synthesiser is given in place of a word or phrase that it gets wrong. Capitals count.
# A comma makes a pause between words that would run together.
# Kokoro, which speaks English and French, also takes phonemes in square brackets.
en:
  Close the: "[klˈoʊz ðə]"
  Fifi: Feefee
  OK: Okay
  Up: Up!
de:
  Bo: Boh
  Doodle Jump: Duhdel Dschammp
  Frösche: Fröhsche
  Mond: Mohnt
  Pip: Pipp
  Würfel: Würfell
  Würfeln: Würfelln
  würfeln: würfelln
  Ziggy: Siggi
fr:
  Doodle Jump: Doudeul Djeumpe
  en plus: en plusse
  Lulu: "[lulˈu]"
  Momo: "[momˈo]"
  Plus de: Plusse de
  reste plus de: reste plusse de
  Suis une: "[sɥi yn]"
  plus de plateformes: plusse de plateformes
  Quack: Couac
  signe plus: signe plusse
  vingt et un grenouilles: vingt et une grenouilles
  Ziggy: Zigui
it:
  Comincia Bo: Comincia, Bo
  Doodle Jump: Dudol Giamp
  tocca a te: tocca, a te
  un'altra: unaltra
  Un'altra: Unaltra
