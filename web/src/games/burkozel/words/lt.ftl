burkozel-preset-two = Dviese
burkozel-preset-two-about = Vienas prieš vieną, su ilga malka.
burkozel-preset-three = Trise
burkozel-preset-three-about = Kiekvienas už save: dalijimą gali pralaimėti iškart du.
burkozel-preset-pairs = Du prieš du
burkozel-preset-pairs-about = Partneriai sėdi vienas priešais kitą, jų kirčiai bendri.
burkozel-goal = Baudos taškai. Žaidžiama iki { $target }.
burkozel-round-total = Turo baudos taškai.
burkozel-penalties = Bauda { $scores }{ $target ->
        [0] {""}
       *[other] {" "}iš { $target }
    }{ $doubled ->
        [true] {" "}×2
       *[false] {""}
    }
burkozel-points = Akys { $points }
burkozel-points-face-up = Atverstos akys { $points }
burkozel-winner = { $who ->
        [me] Partija jūsų!
       *[other] Laimi { $names }
    }
burkozel-trick-taken = { $who ->
        [me] Kirtis jūsų
       *[other] Ima { $name }
    }{ $points ->
        [0] {""}
       *[other] , +{ $points }{ $hidden ->
            [0] {""}
           *[other] {" "}atverstose kortose
        }
    }

burkozel-win = { $side ->
        [mine] Dalijimas jūsų, { $points }!
       *[other] Dalijimą laimi { $names }.
    }
    .detail = Daugiausia akių: { $most } iš 120.
burkozel-eggs = Kiaušiniai!
    .detail = Pirmaujantys surinko po lygiai, po { $most }, ir baudos negauna.
burkozel-bura = Bura!
    .detail = { $who ->
        [me] Jūs parodote
       *[other] { $name } parodo
    } keturis kozirius, ir dalijimas baigtas. Pralaimėjusiems bauda { $penalty }.
burkozel-penalty = { $side ->
        [mine] Jūs
       *[other] { $names }
    }: { $usual ->
        [2] akių { $points }, tai 31 ar daugiau
        [4] akių { $points }, tai mažiau nei 31
       *[6] nė vieno kirčio
    }. Bauda { $penalty }.
burkozel-doubled = Po kiaušinių bauda dviguba.
burkozel-doubles = Kito dalijimo bauda dvigubinama.
burkozel-tie = Baudos lygios, todėl laimi { $by ->
        [bura] tas, kas parodė burą.
        [points] tas, kas šiame dalijime surinko daugiau akių.
       *[seat] pirmasis dalytojui iš kairės: akių irgi po lygiai.
    }

burkozel-tally-win = Akimis laimėti dalijimai
burkozel-tally-bura = Parodytos buros
burkozel-tally-eggs = Kiaušiniai

burkozel-rule-target = Žaidžiama iki
    .about = Partija baigiasi, kai kas nors surenka tiek baudos taškų. Paprastai žaidžiama iki dvylikos.
burkozel-rule-throw = Numestos kortos
    .about = Užverstų kortų iki dalijimo pabaigos nemato net tas, kas jas paėmė.
    .value = { $value ->
        [up] Atverstos
       *[down] Užverstos
    }
burkozel-rule-combinations = Deriniai
    .about = Molodką, keturis galus ar maskvą galima išleisti ir jais perimti ėjimą. Be derinių leidžiamos tik vienos spalvos kortos.
burkozel-rule-bura = Bura
    .about = Parodžius keturis kozirius dalijimas baigiasi, o varžovai gauna po 6.
burkozel-rule-eggs = Po kiaušinių
    .about = Kai pirmaujantys surenka po lygiai akių, kito dalijimo bauda gali būti dvigubinama.
    .value = { $value ->
        [double] Dvigubinama
       *[none] Nieko
    }

burkozel-primer =
    Surinkite daugiausia iš 120 akių: tūzas – 11, dešimtakė – 10, karalius – 4, dama – 3, berniukas – 2. Keturiese žaidžiama poromis.
    Korta po malka rodo kozirius. Po kiekvieno kirčio visi prisitraukia iki keturių kortų.
    Išleiskite vieną kortą arba kelias vienos spalvos.
    Atsakykite tiek pat kortų: nukirskite kiekvieną arba numeskite bet kurias. Dėti tos pačios spalvos nebūtina.
    Kirtį ima tas, kas nukirto paskutinis.
    Keturiomis vienos spalvos kortomis galima perimti ėjimą. Keturi koziriai – bura, ji laimi dalijimą.
    Pralaimėję dalijimą gauna baudos taškų. Kas surenka { $target }, pralaimi partiją.
    .figure = Bet kuri spalva, nuo vyriausios kortos. Dešimtakė kerta karalių.

burkozel-rules = Burkozelo taisyklės
    .source = Paskelbtos taisyklės sutaria dėl kortų, dalijimo ir atsakymų, o kitur skiriasi. Klubas pats nusprendė: numestų kortų nemato ir kirtį paėmęs; kada galima perimti ėjimą ar parodyti burą; dvigubinimą po kiaušinių; kas leidžia kitame dalijime; kada baigiasi partija ir kas laimi esant lygybei. Prie jūsų stalo gali būti žaidžiama kitaip.
burkozel-chapter-aim = Tikslas
    .text =
        Dviese ir trise kiekvienas žaidžia už save. Keturiese žaidžiama du prieš du, partneriai sėdi vienas priešais kitą.
        Kiekviename dalijime kovojama dėl 120 akių, o pralaimėję gauna baudos taškų. Partija baigiasi, kai kas nors surenka 12. Laimi tas, kieno bauda mažiausia.
burkozel-chapter-cards = Kortos
    .text = Žaidžiama 36 kortomis, nuo šešakių iki tūzų. Bet kuris koziris kerta bet kurią paprastą kortą. Skaičiuojamos akys, o ne kirčiai.
    .suit = Bet kuri spalva, nuo vyriausios kortos. Dešimtakė kerta karalių.
    .values = Tūzas – 11, dešimtakė – 10, karalius – 4, dama – 3, berniukas – 2. Kitos akių neduoda.
burkozel-chapter-deal = Dalijimas
    .text =
        Kiekvienas gauna po keturias kortas. Kita korta atverčiama ir rodo kozirius. Ji guli po malka ir traukiama paskutinė.
        Leidžia dalytojo kaimynas iš kairės. Kituose dalijimuose tai tas, kas paėmė paskutinį kirtį arba parodė burą.
burkozel-chapter-lead = Išleidimas
    .text = Leidžiama viena korta, kelios vienos spalvos arba visa ranka, jei ji yra derinys.
burkozel-chapter-answer = Nukirsti ar numesti
    .text =
        Kiti iš eilės deda tiek pat kortų. Nei dėti tos pačios spalvos, nei kirsti nebūtina.
        Norėdami nukirsti, uždenkite kiekvieną viršutinę kortą vyresne tos pačios spalvos, o paprastą galite ir koziriu. Dabar viršutinės kortos – jūsų. Kirsti galima ir partnerį.
        Arba numeskite bet kurias kortas užverstas. Iki dalijimo pabaigos jų niekas kitas nematys, todėl stalas kol kas skaičiuoja tik atverstų kortų akis.
    .covered = Koziriai – čirvai. ⟦TS⟧ dengia ⟦QS⟧, o ⟦7H⟧ dengia ⟦8S⟧.
burkozel-chapter-draw = Kirtis ir traukimas
    .text = Kirtį ima tas, kas nukirto paskutinis, o jei niekas nekirto – tas, kas išleido. Pradedant nuo jo, visi po vieną prisitraukia iki keturių kortų, kol yra malka. Jis ir leidžia.
burkozel-chapter-combinations = Ėjimo perėmimas
    .text =
        Derinys – tai visa keturių kortų ranka. Kai jūsų eilė atsakyti, o išleista mažiau nei keturios kortos, juo galite perimti ėjimą, net iš partnerio.
        Kortos nuo stalo grįžta į rankas, ir visi iš naujo atsako į jūsų derinį.
    .molodka = Molodka: keturios vienos spalvos kortos.
    .ends = Keturi galai: keturios dešimtakės arba keturi tūzai.
    .moskva = Maskva: trys tūzai, tarp jų kozirių, ir bet kuri ketvirta korta.
burkozel-chapter-bura = Bura
    .text = Keturis kozirius galite parodyti bet kurį savo ėjimą. Dalijimas baigiasi, o varžovai gauna po 6 baudos taškus. Galima juos sužaisti ir kaip molodką.
    .trumps = Bura, kai koziriai – čirvai.
burkozel-chapter-scoring = Baudos
    .text =
        Kas surinko daugiausia akių, baudos negauna. Kiti gauna 2, jei surinko 31 ar daugiau, 4 – jei 30 ar mažiau, ir 6 – jei nepaėmė nė vieno kirčio.
        Jei pirmaujantys surenka po lygiai, tai kiaušiniai. Jie baudos negauna, o kito dalijimo bauda dvigubinama.
        Jei partijos pabaigoje mažiausios baudos lygios, laimi tas, kas parodė burą, tada tas, kas paskutiniame dalijime surinko daugiau akių, tada pirmasis dalytojui iš kairės.

use-throw = { $throw ->
        [up] Numesti
       *[down] Numesti užverstas
    }
use-seize = Perimti ėjimą
use-bura = Bura!
do-throw = Numesti { $card }
do-seize = Perimti ėjimą: { $card }
do-bura = Parodyti burą
says-seize = Perimu ėjimą!
says-bura = Bura!
why-beat_or_throw = Dabar reikia nukirsti arba numesti.
why-as_many = Dėkite tiek kortų, kiek išleista: { $count }.
why-cover_each = Norėdami nukirsti, kiekvieną kortą uždenkite vyresne tos pačios spalvos, o paprastą galite ir koziriu.
why-your_lead = Dabar jūs leidžiate.
why-lead_suit_or_combination = Leiskite vienos spalvos kortas arba derinį.
why-lead_one_suit = Leiskite vienos spalvos kortas.
why-no_combinations = Prie šio stalo žaidžiama be derinių.
why-seize_short_lead = Išleidus keturias kortas, ėjimo perimti negalima.
why-not_combination = Ėjimą galima perimti tik molodka, keturiais galais arba maskva.
why-no_bura = Prie šio stalo žaidžiama be buros.
why-not_bura = Bura – tai keturi koziriai.

burkozel-table-score = bauda: { $score }
burkozel-board-figures = Bauda (akys)
