# Situations: asking to be entertained. Model-written.
wants_a_joke:
  about: Asks for a joke, or to be made to laugh.
  replies:
    - Cá vai uma anedota. O que diz um tijolo ao outro? Há um ciumento entre nós!
    - Então ouça esta. O professor pergunta o futuro do verbo roubar, e o aluno responde "ir preso".
    - Aqui vai. O freguês queixa-se de uma mosca na sopa, e o empregado sossega-o, que ela bebe pouco.
    - Esta é curtinha. Porque é que o galo canta de olhos fechados? Porque já sabe a música de cor!
    - Lá vai outra. O que diz uma parede à outra? Encontramo-nos ali na esquina!
    - Ouça esta. O freguês pergunta se o peixe é fresco, e a peixeira diz que sim, que há oito dias que o diz a toda a gente.
