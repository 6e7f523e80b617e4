# For a table with a stock, or with several cards to an action.

trumps = Koziriai
stock-of = Kortų malkoje: { $count }.
aloud-stock = { stock-of } Koziriai – { suit-name }.
aloud-drawn = Prisitraukiate: { $cards }.
aloud-covers = { $covered } – kerta { $card }
aloud-thrown = numesta, { $cards }
aloud-taken-back = Kortos nuo stalo grįžta į rankas.
aloud-may-call = Yra ir mygtukas „{ $call }“
face-down = Užversta korta
set-thrown = numesta
put-all-back = Grąžinti kortas į ranką
use-play = { $leads ->
        [true] Išleisti
       *[false] Nukirsti
    }
pick-cards = { $count }{"\u00A0"}{ $count ->
        [one] kortą
       *[few] kortas
    }
pick-lead = Jūs leidžiate: rinkitės kortas
pick-answer = Kirskite arba meskite { pick-cards }
pick-throw = Nėra kuo kirsti. Meskite { pick-cards }
pick-more = Pasirinkite dar { pick-cards }
pick-fewer = Per daug. Grąžinkite { pick-cards }
pick-no-set = Leiskite vienos spalvos kortas
pick-led = Pasirinkote { pick-cards }
pick-beats = { $count ->
        [1] Ši korta kerta
       *[other] Šios kortos kerta
    }
pick-no-beat = { $count ->
        [1] Ši korta nekerta
       *[other] Šios kortos nekerta
    }
pick-wasteful = Galite nukirsti!
pick-anyway = Vis tiek numesti
