burkozel-name = Burkozelas
    .about = Ožys su malka: dviese, trise arba poromis. Leiskite kelias kortas iš karto, o atsakydami nukirskite visas arba numeskite.
