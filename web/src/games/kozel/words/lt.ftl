kozel-preset-32 = 32 kortos
kozel-preset-24 = 24 kortos
kozel-preset-sixes = 24 kortos su šešakėmis
kozel-goal = Baudos taškai. Žaidžiama iki { $target }.
kozel-round-total = Turo baudos taškai.
kozel-penalties = Bauda { $ours }:{ $theirs }{ $target ->
        [0] {""}
       *[other] {" "}iš { $target }
    }{ $doubled ->
        [true] {" "}×2
       *[false] {""}
    }
kozel-points = Akys { $ours }:{ $theirs }
kozel-winner = { $who ->
        [me] Partija jūsų!
        [other] Likote ožiais!
       *[named] Laimi { $names }
    }

kozel-penalty = { $losers ->
        [we] Mes gauname
        [they] Jie gauna
       *[named] { $names } gauna
    } { $penalty } baudos { $penalty ->
        [one] tašką
        [few] taškus
       *[other] taškų
    }.{ $doubled ->
        [true] {" "}Po kiaušinių bauda dviguba.
       *[false] {""}
    }
kozel-wiped = { $losers ->
        [we] Jų bauda ({ $wiped }) nurašoma.
        [they] Mūsų bauda ({ $wiped }) nurašoma.
       *[named] Laimėtojų bauda ({ $wiped }) nurašoma.
    }
kozel-win = { $losers ->
        [we] Dalijimas pralaimėtas, { $low }:{ $high }.
        [they] Dalijimas mūsų, { $high }:{ $low }!
       *[named] Akys { $high }:{ $low }.
    }
    .detail = { $usual ->
        [2] Saugi akių riba ({ $safe }) pasiekta, todėl bauda 2, o ne 4.
       *[4] Saugi akių riba ({ $safe }) nepasiekta, todėl bauda 4, o ne 2.
    } { kozel-penalty }
kozel-lyusya = Liusia!
    .detail = Nė vieno kirčio. { kozel-penalty }{ $wiped ->
        [0] {""}
       *[other] {" "}{ kozel-wiped }
    }
kozel-catch = Dama pagauta!
    .detail = { $who ->
        [me] Jūs pagaunate ją šamoku.
       *[other] { $name } pagauna ją šamoku.
    } { kozel-penalty }
kozel-eggs = Kiaušiniai!
    .detail = Po šešiasdešimt, baudos nėra.{ $eggs ->
        [double] {" "}Kita bauda dvigubinama.
       *[none] {""}
    }
kozel-redeal = Keturios damos!
    .detail = { $who ->
        [me] Jas turite jūs. Perdalijama.
       *[other] Jas turi { $name }. Perdalijama.
    }

kozel-tally-win = Dalijimų laimėta akimis
kozel-tally-catch = Pagauta damų
kozel-tally-lyusya = Liusijų varžovams
kozel-tally-eggs = Kiaušiniai

kozel-rule-target = Pralaimėjimo riba
    .about = Partija baigiasi, kai komanda surenka tiek baudos taškų. Paprastai žaidžiama iki dvylikos.
kozel-rule-cards = Malka
    .about = 24 kortų malkoje nėra aštuonakių ir devynakių, o kiekvienas gauna po šešias kortas.
    .value = { $value } kortos
kozel-rule-low_rank = Šamokas
    .about = Vietoj septynakių galima žaisti su šešakėmis, tada vyriausias koziris yra ⟦6C⟧.
    .value = { $value ->
        [7] Septynakė
       *[6] Šešakė
    }
kozel-rule-last_trump = Paskutinis koziris
    .about = Kas gavo tik vieną kozirį, gali jį atiduoti partneriui.
kozel-rule-catch = Damos gaudymas
    .about = Jei viename kirtyje susitinka šamokas ir varžovo ⟦QC⟧, dalijimas baigiasi, o damos komanda gauna 4.
kozel-rule-lyusya_reset = Liusia nubraukia baudą
    .about = Visus kirčius paėmusios komandos bauda grįžta į 0.
kozel-rule-safe_at = Saugi akių riba
    .about = Surinkę bent tiek akių, pralaimėtojai gauna 2 baudos taškus, o ne 4.
    .value = { $value }
kozel-rule-eggs = Po kiaušinių
    .about = Lygiosios po 60 gali padvigubinti kitą baudą.
    .value = { $value ->
        [double] Dvigubinama
       *[none] Nieko
    }

kozel-primer =
    Jūs ir priešais sėdintis žaidėjas esate komanda. Kirčiuose surinkite bent 61 akį iš 120.
    Tūzas vertas 11, dešimtakė 10, karalius 4, dama 3, berniukas 2.
    Koziriai – visos damos, visi berniukai ir visi kryžiai. Kitose spalvose vyriausias tūzas, po jo dešimtakė.
    Jei turite, dėkite tos pačios spalvos kortą. Koziriai yra atskira spalva.
    Saugokite ⟦QC⟧ nuo varžovų šamoko, vyriausio kozirio.
    Pralaimėję dalijimą gauna baudos taškų. Kas surenka { $target }, lieka ožiais.
    .figure = Vyriausi koziriai, pradedant šamoku.

kozel-rules = „Ožio“ taisyklės
    .source = Apraše, kuriuo remiasi klubas, neišliko kortų paveikslėliai ir baudų lentelė. Todėl konkrečios kortos, baudos ir kai kurios smulkmenos atkurtos pagal artimiausias paskelbtas taisykles. Jūsų kompanijoje gali būti žaidžiama kitaip.
kozel-chapter-aim = Tikslas
    .text =
        Žaidžiama keturiese, du prieš du. Partneriai sėdi vienas priešais kitą.
        Kiekviename dalijime komandos kovoja dėl 120 malkos akių, o pralaimėtojai gauna baudos taškų. Surinkusi 12, komanda pralaimi partiją ir lieka ožiais.
kozel-chapter-cards = Koziriai ir paprastos kortos
    .text =
        Malkoje 32 kortos, nuo septynakių iki tūzų. Koziriai nesikeičia: visos damos, visi berniukai ir visi kryžiai. Vyriausias – ⟦7C⟧, šamokas.
        Damos ir berniukai yra tik koziriai. Ant jų nupieštai spalvai jie nepriklauso.
    .trumps = Koziriai, nuo vyriausio.
    .plain = Paprasta spalva, nuo vyriausios kortos. Dešimtakė vyresnė už karalių.
kozel-chapter-points = Kortų vertė
    .text = Skaičiuojamos akys, o ne kirčiai. Devynakės, aštuonakės ir septynakės nieko nevertos.
    .values = Tūzas 11, dešimtakė 10, karalius 4, dama 3, berniukas 2.
kozel-chapter-deal = Dalijimas
    .text =
        Pirmasis dalytojas renkamas burtais. Išdalijama visa malka. Kam tenka ⟦AD⟧, tas jį leidžia ir dalija kitą kartą. Toliau dalijama paeiliui pagal laikrodžio rodyklę, o leidžia dalytojo kaimynas iš kairės.
    .queens = Jei vienam žaidėjui tenka visos keturios damos, perdalijama.
kozel-chapter-last-trump = Paskutinis koziris
    .text =
        Prieš pirmą ėjimą žaidėjas, turintis tik vieną kozirį, gali jį pasiūlyti partneriui. Šis atsako kortos nematydamas ir, jei sutinka, mainais duoda paprastą kortą.
        Komanda keičiasi ne daugiau kaip kartą per dalijimą. Pirmajame dalijime ⟦AD⟧ atiduoti negalima.
kozel-chapter-play = Kirtis
    .text =
        Jei turite, dėkite tos pačios spalvos kortą; visi koziriai yra viena spalva. Jei neturite, dėkite bet kurią. Koziriuoti ar kirsti neprivaloma.
        Kirtį ima vyriausias koziris, o jei kozirių nėra – vyriausia išleistos spalvos korta. Kas paėmė, tas leidžia.
        Dalijančios komandos žaidėjas negali leisti kozirio, kol turi paprastą kortą. Pirmajame dalijime šio draudimo nėra.
    .trick = Trečiasis žaidėjas neturi čirvų: deda kozirį ⟦JD⟧ ir ima 27 akis.
kozel-chapter-catch = Damos gaudymas
    .text =
        Jei šamoką ir ⟦QC⟧ į vieną kirtį padeda skirtingos komandos, dalijimas iškart baigiasi. Damos komanda gauna 4 baudos taškus, kad ir kiek akių turėtų.
        Tarp partnerių tai paprastas kirtis.
    .caught = Šamokas pagauna damą, nesvarbu, kuri korta padėta pirma.
kozel-chapter-scoring = Baudos
    .text =
        Surinkę nuo 31 iki 59 akių, pralaimėtojai gauna 2. Surinkę 30 ar mažiau – 4.
        Nepaėmę nė vieno kirčio (liusia), jie gauna 6, o laimėtojų bauda grįžta į 0.
        Kai abi komandos turi po 60 (kiaušiniai), baudos nėra.

kozel-ask-sorting = Turite tik vieną kozirį. Galite jį atiduoti partneriui.
kozel-ask-answer = Partneris atiduoda paskutinį kozirį. Jei imate, pasirinkite savo paprastą kortą mainams.
kozel-call-is-held = Tuoj jį pasiūlysite.
give-offer = Atiduoti { $card }
give-accept = Atiduoti { $card }
call-offer = Vis dėlto atiduoti
call-decline = { do-decline }
do-offer = Atiduoti { $card }
do-accept = Sutinku, mainais { $card }
do-decline = Nereikia
kozel-do-pass = Pasilikti
kozel-call-pass = { kozel-do-pass }
says-offer = Atiduodu paskutinį kozirį
says-accept = Sutinku
says-decline = Nereikia
says-diamond-ace = Turiu ⟦AD⟧
why-lead_ban = Jūsų komanda dalijo, todėl negalite leisti kozirio, kol turite paprastą kortą.
why-lead_diamond_ace = Pirmąjį partijos dalijimą pradeda ⟦AD⟧.
why-last_trump_first = Pirma atiduokite paskutinį kozirį arba jį pasilikite.
why-already_exchanged = Jūsų komanda jau perdavė kozirį.
why-not_last_trump = Atiduoti galima tik vienintelį kozirį.
why-answer_first = Pirma atsakykite partneriui.
why-keep_diamond_ace = ⟦AD⟧ pradeda partiją, jo atiduoti negalima.
why-give_back_plain = Mainais reikia duoti paprastą kortą.

kozel-table-score = bauda: { $score }
kozel-board-figures = Bauda (akys)
