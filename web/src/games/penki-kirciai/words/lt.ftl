penki-kirciai-preset-quick = Apie 15 minučių
penki-kirciai-preset-quick-about = Trumpa partija: tikslas priklauso nuo žaidėjų skaičiaus.
penki-kirciai-preset-classic = Klasikinė, iki 30
penki-kirciai-preset-classic-about = Visa partija: laimi pirmasis surinkęs 30 taškų.
penki-kirciai-goal = Taškai. Žaidžiama iki { $target }.
penki-kirciai-round-total = Turo taškai.
penki-kirciai-trumps = Koziriai { $suit }
penki-kirciai-race = Lyderis: { $best } iš { $target }
penki-kirciai-draw-seats = Vietos pagal burtus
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
penki-kirciai-rule-robbing = Kozirių tūzo mainai
    .about = Kas turi kozirių tūzą, gali paimti atverstą kortą vietoj bet kurios savo.
penki-kirciai-rule-jink = Pilnatis
    .about = Paėmus pirmus tris kirčius galima bandyti paimti visus penkis: dvigubai taškų arba nieko.
penki-kirciai-rule-renege = Vyriausiojo kozirio pasilikimas
    .about = Vieną iš trijų vyriausių kozirių visada galima pasilikti, jei išleistas jaunesnis. Kai kur vienintelį tokį kozirį leidžiama pasilikti, kad ir kas būtų išleista.
    .value = { $value ->
        [any-sole] Vienintelį – visada
       *[above-lead] Jei vyresnis
    }

penki-kirciai-primer =
    Kiekvienas žaidžia už save, su penkiomis kortomis. Paimkite tris kirčius arba neleiskite to padaryti kitiems.
    Kozirių spalvą rodo atversta korta. Vyriausi koziriai – penkakė, berniukas ir ⟦AH⟧, kuris yra koziris visada.
    Iš raudonų kortų su skaičiais stipresnė didesnė, iš juodų – mažesnė.
    Dėkite tos pačios spalvos kortą arba koziriuokite, kaip norite. Jei tos spalvos neturite, dėkite bet ką.
    Ant kozirio reikia dėti kozirį, bet vieną iš trijų vyriausių galima pasilikti, jei jis vyresnis už išleistą.
    Laimi tas, kas pirmas surenka { $target }.
    .figure = Vyriausi koziriai, kai kozirių spalva – pikai.

penki-kirciai-rules = „Penkių kirčių“ taisyklės
    .source = Klubas remiasi lietuvišku aprašu. Kur jis tyli (pavyzdžiui, kada imti atverstą kortą ir kada baigiasi lygus dalijimas), laikomasi senojo žaidimo „Spoil Five“ taisyklių arba pasirinkta savaip.
penki-kirciai-chapter-aim = Tikslas
    .text =
        Žaidžia nuo dviejų iki dešimties žmonių, kiekvienas už save. Taškų gauna tas, kas paima tris kirčius iš penkių; kiti stengiasi sutrukdyti.
        Partiją laimi tas, kas pirmas surenka sutartą taškų skaičių.
penki-kirciai-chapter-trumps = Koziriai
    .text = Trys vyriausi koziriai – kozirių penkakė, kozirių berniukas ir ⟦AH⟧, kuris yra koziris kiekviename dalijime.
    .hearts = Koziriai čirvai, nuo vyriausio.
    .diamonds = Koziriai būgnai.
    .black = Koziriai pikai; kryžių tvarka tokia pati. Dviakė vyresnė už dešimtakę.
penki-kirciai-chapter-plain = Paprastos spalvos
    .text = Vyriausias – karalius. Po figūrų atminkite: raudonose stipresnė didesnė korta, juodose – mažesnė.
    .red = Paprasti būgnai: tūzas jauniausias. Čirvų tvarka tokia pati, tik be tūzo.
    .black = Paprasti kryžiai; pikų tvarka tokia pati.
penki-kirciai-chapter-deal = Dalijimas ir kozirių tūzas
    .text =
        Perkelia dalytojo kaimynas iš dešinės. Kiekvienas gauna dvi kortas, paskui tris. Kita korta atverčiama: jos spalva yra koziriai.
        Jei turite tos spalvos tūzą, savo eilės metu pirmajame kirtyje galite jį paskelbti, paimti atverstą kortą ir užverstą išmesti bet kurią savo. Galima ir nutylėti, tiesiog dėti kortą.
        Jei atverstas pats tūzas, dalytojas gali jį paimti prieš pirmą ėjimą.
penki-kirciai-chapter-play = Kirtis
    .text =
        Dalytojo kaimynas iš kairės leidžia bet kurią kortą. Jei ji paprasta ir tos spalvos turite, dėkite ją arba koziriuokite, kaip norite. Jei neturite, dėkite bet ką.
        Kirtį ima vyriausias koziris, o jei kozirių nėra – vyriausia išleistos spalvos korta. Kas paėmė, tas leidžia.
    .trick = Koziriai pikai: ⟦9S⟧ kerta išleistą karalių.
penki-kirciai-chapter-renege = Kai išleistas koziris
    .text =
        Jei turite kozirį, privalote jį dėti. Bet vieną iš trijų vyriausių galite pasilikti, kai jis vyresnis už išleistą kortą. Svarbi tik pirmoji korta, o ne padėtos po jos.
        Todėl išleista penkakė ištraukia vienintelį berniuką ar ⟦AH⟧, o išleistas berniukas – vienintelį ⟦AH⟧.
    .held = Vienintelis paskutinio žaidėjo koziris – ⟦JS⟧. Jis vyresnis už išleistą damą, todėl jį galima pasilikti.
penki-kirciai-chapter-scoring = Taškai
    .text =
        Už tris kirčius gaunama po tašką už kiekvieną varžovą: žaidžiant šešiese – 5.
        Paėmę pirmus tris, galite baigti arba bandyti pilnatį. Už visus penkis taškų dvigubai; atidavus bent vieną, taškų negauna niekas.
        Kai trijų kirčių niekas nebegali surinkti, dalijimas baigiasi lygiosiomis, ir dalija kitas iš kairės.

penki-kirciai-ask-turned_ace = Atverstas { $turnUp }. Jei jį imate, pasirinkite, kurią savo kortą išmesite.
penki-kirciai-ask-play = Kozirių tūzas! Pasirinkite, ką išmesti už { $turnUp }.
penki-kirciai-ask-jink = Trys kirčiai! Baigti ir gauti { $stop } ar bandyti pilnatį: { $jink }, o atidavus kirtį – nieko?
give-rob = Išmesti { $card }
call-rob = Imti { $turnUp }
call-stop = Baigti: +{ $stop }
call-jink = Pilnatis: +{ $jink } arba 0
do-rob = Imti atverstą kortą, išmetama: { $card }
do-stop = Baigti
do-jink = Bandyti pilnatį
penki-kirciai-do-pass = Neimti
penki-kirciai-call-pass = { penki-kirciai-do-pass }
says-rob = Kozirių tūzas!
says-leave-ace = Neimu
says-stop = Baigiu
says-jink = Bandau pilnatį!
why-follow_or_trump = Reikia dėti tos pačios spalvos kortą ({ suit-name }) arba koziriuoti. Jūsų rankoje: { $cards }.
why-forced_out = Pirmoji korta – { $led }, ji vyresnė. Kozirio { $cards } pasilikti negalima.
why-jink_first = Pirma nuspręskite: baigti ar bandyti pilnatį.
why-turned_ace_first = Pirma paimkite atverstą tūzą arba jo atsisakykite.
why-no_robbing = Prie šio stalo atversta korta neimama.
why-too_late_to_rob = Atverstos kortos imti nebegalima.
why-name_discard = Pasirinkite, kurią kortą išmesti.
why-rob_needs_ace = Atverstą kortą ima tik tas, kieno rankoje { $cards }.

penki-kirciai-table-score = taškai: { $score }
penki-kirciai-board-figures = Taškai
