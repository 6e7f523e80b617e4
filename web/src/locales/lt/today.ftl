today = Šiandien
    .about = Visi žaidžia tuos pačius keturis dalijimus, bet kuriuo dienos metu. Ar aplenksite ekspertą?
    .deals = Dienos dalijimai
    .go-on = Tęsti
    .points = { $points ->
        [one] { $points } balas
        [few] { $points } balai
       *[other] { $points } balų
    }
    .puzzle = Uždavinys
    .streak = { $days ->
        [one] { $days } diena
        [few] { $days } dienos
       *[other] { $days } dienų
    } iš eilės

who-is-about = Kas klube
    .here = Dabar čia: { $names }.
    .others = dar { $others }
    .strangers = Kitų žaidėjų klube: { $others }.
    .lately = Neseniai žaidė: { $names }.
    .bots = Botai visada vietoje. Draugams tereikia nuorodos.
    .tables = Stalai: { $tables }
    .invite = Pakviesti

keep-offline = Žaisti be interneto
    .sized = Žaisti be interneto ({ $megabytes } MB)
    .about = Žaidimai, botai ir uždaviniai bus išsaugoti šiame įrenginyje.
    .downloading = Siunčiama…
    .checking = Tikrinama, ar viskas veikia…
    .ready = Galima žaisti be interneto

refused-needs_https = Naršyklės tai leidžia tik adresu, kuris prasideda https://. Jį gali sutvarkyti klubo šeimininkas.
refused-cannot_keep_here = Ši naršyklė negali išsaugoti klubo. Atverkite įprastą, ne privatų langą.
refused-cannot_run_here = Ši naršyklė negali pati vesti žaidimo. Atnaujinkite ją arba bandykite kitą.
refused-no_room_here = Įrenginyje nebėra vietos. Atlaisvinkite jos ir bandykite dar kartą.
refused-day_over = Ta diena baigėsi. Paspauskite dar kartą ir žaiskite naujus dalijimus.
refused-people_only = Dienos dalijimai skirti tik žmonėms.
refused-no_puzzle = Tokio uždavinio nėra.
refused-no_offline_match = Šioje naršyklėje tokios partijos nėra. Jei ją analizavote, ji yra tarp jūsų partijų.
refused-review_needs_club = Ekspertas liko klube. Partija išsaugota: išanalizuosite ją, kai atsiras ryšys.
