# What a listener says without wanting the floor. A turn made only of these does not end the robot's reply.
# "Não", "hã" and "o quê" are left out: they object or ask. Model-written.

noises:  # as recognisers mark them, matched on the text as written
  - '\[[^\]]*\]'
  - '\([^)]*\)'
  - '\*[^*]*\*'
  - '<[^>]*>'

murmurs:  # matched on lower-case words with no accents
  - (h*u+h*m+|h+m+|m+h+m*|m+|u+h+u*m*|a+h+[aeu]*m+|h+u+h*){1,4}|a+h+|o+h+|e+h+|a ha|a+ha+n?|ahn
  - (h[aeio]){2,}h?|([aei]h){2,}[aei]?|(ha ){1,9}ha|(rs)+|k{2,}
  - cof+|coff?cof+|atchim|tosse|tossindo|risos?|risadas?|suspiros?|espirro|pigarro|musica|unk
  - pois (e|foi|claro|sim|nao|bem|esta|era)|pois|sim senhora?|si+m+|claro que sim|claro|certo|exa[c]?t(o|amente)
  - (e|isso e|la isso e) (bem )?verdade|verdade|e isso( mesmo)?|isso( mesmo)?|e mesmo|e assim|la isso e|e
  - (es)?ta (bem|certo|bom)|muito bem|ainda bem|ora bem|ora pois|ora ai esta|bem|bom|boa|ok|okay|oquei
  - com certeza|sem duvida|de facto|realmente|naturalmente|evidentemente|tem razao|concordo|nem mais|tal e qual
  - (ja )?percebi|percebo|entendo|entendi|compreendo|(es)?tou a (ver|ouvir|perceber)|bem sei|eu sei|imagino
  - que (bom|giro|engracado|bonito|graca|lindo|maravilha)|a serio|nao me diga|veja la|olha|ena|uau|caramba
