penki-kirciai-preset-quick = Apie 15 minučių
penki-kirciai-preset-quick-about = Trumpa partija: tikslas priklauso nuo žaidėjų skaičiaus.
penki-kirciai-preset-classic = Klasikinė, iki 30
penki-kirciai-preset-classic-about = Visa partija: laimi pirmasis surinkęs 30 taškų.
penki-kirciai-goal = Taškai. Žaidžiama iki { $target }.
penki-kirciai-round-total = Turo taškai.
penki-kirciai-winner = { $who ->
        [me] Partija jūsų!
       *[other] Laimi { $names }
    }

penki-kirciai-scored = { $who ->
        [me] Jūs gaunate
       *[other] { $name } gauna
    } { $points } { $points ->
        [one] tašką
        [few] taškus
       *[other] taškų
    }.
penki-kirciai-win = Trys kirčiai!
    .detail = { penki-kirciai-scored }
penki-kirciai-jink = Pilnatis!
    .detail = { penki-kirciai-scored }
penki-kirciai-failed_jink = Pilnatis nepavyko.
    .detail = { $who ->
        [me] Bandėte pilnatį ir atidavėte kirtį.
       *[other] { $name } bandė pilnatį ir atidavė kirtį.
    } Taškų negauna niekas.
penki-kirciai-spoil = Niekas nepaėmė trijų.
    .detail = Trijų kirčių nebesurinkti. Taškų negauna niekas.

penki-kirciai-tally-win = Paimti trys kirčiai
penki-kirciai-tally-jink = Pilnatys
penki-kirciai-tally-failed_jink = Nepavykusios pilnatys

penki-kirciai-rule-target = Taškai pergalei
    .about = Laimi tas, kas pirmas surenka tiek taškų. Kuo daugiau žaidėjų, tuo dažnesnės lygiosios ir tuo ilgesnė partija.
penki-kirciai-rule-jink = Pilnatis
    .about = Paėmus pirmus tris kirčius galima bandyti paimti visus penkis: dvigubai taškų arba nieko.

penki-kirciai-primer =
    Kiekvienas žaidžia už save, su penkiomis kortomis. Paimkite tris kirčius arba neleiskite to padaryti kitiems.
    { spoil-five-primer }
    Laimi tas, kas pirmas surenka { $target }.
    .figure = { spoil-five-primer.figure }

penki-kirciai-rules = „Penkių kirčių“ taisyklės
    .source = Klubas remiasi lietuvišku aprašu. Kur jis tyli (pavyzdžiui, kada imti atverstą kortą ir kada baigiasi lygus dalijimas), laikomasi senojo žaidimo „Spoil Five“ taisyklių arba pasirinkta savaip.
penki-kirciai-chapter-aim = Tikslas
    .text =
        Žaidžia nuo dviejų iki dešimties žmonių, kiekvienas už save. Taškų gauna tas, kas paima tris kirčius iš penkių; kiti stengiasi sutrukdyti.
        Partiją laimi tas, kas pirmas surenka sutartą taškų skaičių.
penki-kirciai-chapter-scoring = Taškai
    .text =
        Už tris kirčius gaunama po tašką už kiekvieną varžovą: žaidžiant šešiese – 5.
        Paėmę pirmus tris, galite baigti arba bandyti pilnatį. Už visus penkis taškų dvigubai; atidavus bent vieną, taškų negauna niekas.
        Kai trijų kirčių niekas nebegali surinkti, dalijimas baigiasi lygiosiomis, ir dalija kitas iš kairės.

penki-kirciai-ask-jink = Trys kirčiai! Baigti ir gauti { $stop } ar bandyti pilnatį: { $jink }, o atidavus kirtį – nieko?
call-stop = Baigti: +{ $stop }
call-jink = Pilnatis: +{ $jink } arba 0
do-stop = Baigti
do-jink = Bandyti pilnatį
penki-kirciai-ask-turned_ace = { spoil-five-ask-turned_ace }
penki-kirciai-ask-play = { spoil-five-ask-play }
penki-kirciai-do-pass = { spoil-five-do-pass }
penki-kirciai-call-pass = { spoil-five-do-pass }
says-stop = Baigiu
says-jink = Bandau pilnatį!
why-jink_first = Pirma nuspręskite: baigti ar bandyti pilnatį.

penki-kirciai-table-score = taškai: { $score }
penki-kirciai-board-figures = Taškai
