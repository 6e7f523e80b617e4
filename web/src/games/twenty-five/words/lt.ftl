twenty-five-preset-classic = Dvidešimt penki
twenty-five-preset-classic-about = Penkiese, kiekvienas už save, iki 25.
twenty-five-preset-pairs = Poromis
twenty-five-preset-pairs-about = Keturiese iki 25, partneriai sėdi vienas priešais kitą.
twenty-five-preset-threes = Trejetais
twenty-five-preset-threes-about = Devyni žaidėjai trijose komandose, iki 25.
twenty-five-preset-forty-five = Keturiasdešimt penki
twenty-five-preset-forty-five-about = Dvi poros žaidžia iki 45, už vyriausią kozirį – dar 5 taškai.
twenty-five-goal = Taškai. Žaidžiama iki { $target }.
twenty-five-round-total = Turo taškai.
twenty-five-winner = { $who ->
        [me] Partija jūsų!
       *[other] Laimi { $names }
    }

twenty-five-most = { $who ->
        [me] Jums –
       *[other] { $names }:
    } { $tricks } kirčiai
twenty-five-shared = Kirčiai pasidalyti
twenty-five-reached = Surinkta { $target }!
twenty-five-each-trick = Už kiekvieną kirtį – 5 taškai.
twenty-five-best-trump = { twenty-five-each-trick } Dar 5 už vyriausią kozirį { $who ->
        [me] pelnote jūs
       *[other] pelno { $name }
    }.

twenty-five-rule-target = Taškai pergalei
    .about = Kas pirmas surenka tiek taškų, iškart laimi, net ir nebaigus dalijimo.
twenty-five-rule-sides = Komandų skaičius
    .about = Kai komandų tiek pat, kiek žaidėjų, kiekvienas žaidžia už save. Kai mažiau, partneriai sėdi atskirai, o jų taškai bendri: šešiese poromis – 3 komandos.
    .value = { $value }
twenty-five-rule-best_trump = Taškai už vyriausią kozirį
    .about = Po penkto kirčio už vyriausią padėtą kozirį gaunami dar 5 taškai.

twenty-five-primer =
    Kiekvienas turi penkias kortas. Už kirtį jūs arba jūsų komanda gaunate 5 taškus.
    { spoil-five-primer }
    Žaidžiant „Keturiasdešimt penkis“, už vyriausią padėtą kozirį gaunami dar 5 taškai.
    Laimi tas, kas pirmas surenka { $target }.
    .figure = { spoil-five-primer.figure }

twenty-five-rules = Žaidimo „Dvidešimt penki“ taisyklės
    .source = Klubas remiasi paskelbtomis airių žaidimo taisyklėmis. Kur jos tyli ar nesutaria (pavyzdžiui, kada imti atverstą kortą ir kada skaičiuoti vyriausią kozirį), pasirinkta savaip.
twenty-five-chapter-aim = Tikslas
    .text =
        Žaidžia nuo dviejų iki dešimties žmonių, kiekvienas už save arba lygiomis komandomis. Partneriai sėdi atskirai, poroje – vienas priešais kitą.
        Už kiekvieną kirtį gaunami 5 taškai. Partiją laimi tas, kas pirmas surenka 25.
twenty-five-chapter-scoring = Taškai
    .text =
        Už kirtį 5 taškus iškart gauna jį paėmęs žaidėjas arba jo komanda.
        Kai tik kas nors surenka sutartą taškų skaičių, partija baigiasi, net ir nebaigus dalijimo. Kitaip sužaidžiami visi penki kirčiai, ir dalija kitas iš kairės.
twenty-five-chapter-forty-five = Keturiasdešimt penki
    .text =
        Žaidžiama iki 45, o už vyriausią dalijime padėtą kozirį gaunami dar 5 taškai.
        Jie skaičiuojami po penkto kirčio, jei dar niekas nelaimėjo, ir gali nulemti partiją. Jei nepadėta nė vieno kozirio, jų negauna niekas.

twenty-five-ask-turned_ace = { spoil-five-ask-turned_ace }
twenty-five-ask-play = { spoil-five-ask-play }
twenty-five-do-pass = { spoil-five-do-pass }
twenty-five-call-pass = { spoil-five-do-pass }

twenty-five-table-score = taškai: { $score }
twenty-five-board-figures = Taškai
