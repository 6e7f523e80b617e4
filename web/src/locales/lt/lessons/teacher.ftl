lesson-title = Pamoka
lesson-progress = Pamokos eiga
lesson-watch = Stebėkite stalą…
lesson-praise =
    Puiku!
    Teisingai!
    Būtent taip!
    Labai gerai!
lesson-how = { $playBy ->
        [confirm] Palieskite kortą, tada geltoną mygtuką.
        [drag] Nutempkite kortą ant stalo.
       *[tap] Paspauskite kortą, kad ją padėtumėte.
    }
lesson-marks = { $marks ->
        [true] Koziriai pažymėti žvaigždute.
       *[false] {""}
    }
lesson-try = Užuomina: { $card }.
lesson-over = Jau galite žaisti!
    .detail = Sužaiskite tikrą partiją su botais. Niekas jūsų neskubins.
why-read_first = Perskaitykite tekstą viršuje ir spauskite „{ continue }“.
