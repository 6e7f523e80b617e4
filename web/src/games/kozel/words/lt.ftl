kozel-preset-32 = Klasikinis
kozel-preset-32-about = 32 kortos, koziriai – damos, berniukai ir kryžiai.
kozel-preset-24 = Trumpasis
kozel-preset-24-about = 24 kortos, po šešias kiekvienam, be aštuonakių ir devynakių.
kozel-preset-sixes = Su šešakėmis
kozel-preset-sixes-about = 24 kortos su šešakėmis vietoj septynakių, šamokas – kryžių šešakė.
kozel-preset-nizhny = Žemutinio Naugardo
kozel-preset-nizhny-about = 36 kortos, po devynias kiekvienam, šamokas – kryžių šešakė.
kozel-preset-tula = Tulos
kozel-preset-tula-about = Kozirių spalva keičiasi kas dalijimą, šamokas – šešakė, o kiaušiniai dvigubina kitą baudą.
kozel-preset-khvalyonka = Chvalionka
kozel-preset-khvalyonka-about = Kaip Tulos, bet 28 kortos, saugi riba – 30, o paskutinis koziris neatiduodamas.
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
kozel-trumps = Koziriai { $suit } · { $ours }:{ $theirs }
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
        [6] Kirčiuose nėra nė vienos akies, todėl bauda 6.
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
    }{ $fatal ->
        [true] {" "}Pirmajame dalijime tai reiškia pralaimėtą partiją.
       *[false] {""}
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
kozel-no-suit = Nėra kozirių spalvos!
    .detail = Visos trys atverstos kortos – nuolatiniai koziriai. Perdalijama.

kozel-tally-win = Dalijimų laimėta akimis
kozel-tally-catch = Pagauta damų
kozel-tally-lyusya = Liusijų varžovams
kozel-tally-eggs = Kiaušiniai

kozel-rule-target = Pralaimėjimo riba
    .about = Partija baigiasi, kai komanda surenka tiek baudos taškų. Paprastai žaidžiama iki dvylikos.
kozel-rule-cards = Malka
    .about = 28 kortų malkoje nėra aštuonakių, 24 kortų – ir devynakių. 36 kortų malkoje yra ir šešakės, ir septynakės, o šamokas – ⟦6C⟧.
    .value = { $value } kortos
kozel-rule-low_rank = Šamokas
    .about = Vietoj septynakių galima žaisti su šešakėmis, tada vyriausias koziris yra ⟦6C⟧. Su 36 kortomis taip yra visada.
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
kozel-rule-eggs_dealer = Kas dalija po kiaušinių
    .about = Po lygiųjų gali vėl dalyti tas pats žaidėjas. Po pirmojo dalijimo vis tiek dalija tas, kas turėjo ⟦AD⟧.
    .value = { $value ->
        [same] Tas pats
       *[next] Kitas
    }
kozel-rule-six_for = 6 taškų bauda
    .about = Šešis gali gauti ir tie, kurių kirčiuose nėra nė vienos akies. Tai ne liusia, ir laimėtojų bauda nenurašoma.
    .value = { $value ->
        [no-points] Be akių
       *[no-trick] Be kirčių
    }
kozel-rule-first_catch = Dama pagauta pirmajame dalijime
    .about = Pačiame pirmajame dalijime pagauta dama gali kainuoti visą partiją.
    .value = { $value ->
        [match] Partija baigta
       *[four] Bauda 4
    }
kozel-rule-trumps = Kozirių spalva
    .about = Po šamoko, damų ir berniukų eina arba kryžiai, arba kiekviename dalijime iš naujo atverčiama spalva.
    .value = { $value ->
        [shown] Keičiasi
       *[clubs] Visada kryžiai
    }

kozel-primer =
    Jūs ir priešais sėdintis žaidėjas esate komanda. Kirčiuose surinkite bent 61 akį iš 120.
    Tūzas vertas 11, dešimtakė 10, karalius 4, dama 3, berniukas 2.
    { $trumps ->
        [shown] Koziriai – šamokas, visos damos, visi berniukai ir viena spalva, kiekviename dalijime vis kita: ji rodoma šalia rezultato.
       *[clubs] Koziriai – visos damos, visi berniukai ir visi kryžiai.
    } Kitose spalvose vyriausias tūzas, po jo dešimtakė.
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
kozel-chapter-packs = Kitos malkos
    .text =
        Galima žaisti 28 kortomis, be aštuonakių, arba 24 kortomis, dar ir be devynakių.
        Žaidžiant 36 kortomis, kiekvienas gauna po devynias. Šamokas tada yra ⟦6C⟧, o paprastose spalvose šešakė jauniausia.
    .trumps = 36 kortų malkoje kryžių šešakė yra vyriausias koziris, o septynakė – jauniausias.
kozel-chapter-shown = Kai kozirių spalva keičiasi
    .text =
        Tulos ožyje ir chvalionkoje nuolatiniai koziriai yra tik šamokas, damos ir berniukai. Po jų eina dalijimo spalva. Jei tai ne kryžiai, kiti kryžiai yra paprastos kortos.
        Pirmajame dalijime kozirių spalva – būgnai. Jį vis tiek pradeda ⟦AD⟧, todėl jo negalima atiduoti kaip paskutinio kozirio.
        Vėliau dalytojo kaimynui iš kairės kortos dalijamos atverstos, kol pasitaiko ne nuolatinis koziris. Jo spalva ir tampa kozirių spalva. Jei pirmos trys kortos – nuolatiniai koziriai, perdalijama.
        Klubo partijų rūšys atitinka vietos papročius tiek, kiek leidžia stalo taisyklės. Būgnus pirmajame dalijime pasirinko pats klubas.
    .shown = Dama – nuolatinis koziris, todėl lemia kita korta: čirvai.
    .trumps = Šio dalijimo koziriai, nuo vyriausio.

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
says-shown = Man atversta: { $cards }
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
