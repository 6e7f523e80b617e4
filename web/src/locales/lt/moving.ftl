move = Pereiti į kitą naršyklę
    .title = Perėjimas į kitą naršyklę
    .about = Asmeninė nuoroda perkels jūsų vardą, vietas prie stalų, partijas ir draugus į kitą naršyklę ar telefoną. Slaptažodžio nereikia.
    .offer = Panašu, kad klubas atvertas pokalbių ar kitoje programėlėje. Įprasta naršyklė jus atpažins tik tada, kai į ją pereisite.
way-back =
    .member = Jei turite paskyrą, prisijunkite.
    .guest = Kad liktumėte tuo pačiu svečiu, ten atverkite „Paskyra“ ir spauskite „Pereiti į kitą naršyklę“.
refused-move_unconfirmed = Atėjote per asmeninę nuorodą. Pirmiausia spauskite „Taip, tai aš“ naršyklėje, kurioje ji sukurta, arba palaukite, kol praeis savaitė.
