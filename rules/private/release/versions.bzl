"""The SHA-256 of each release's CPython 3.12 wheel. //rules/dev:update_versions writes this."""

WHEEL_HASHES = {
    "2.16.1": {
        "linux_aarch64": "c612cdd436bb55b8dae1ecdd1d253496c95b006870b7165b8480c6606b8622aa",
        "linux_x86_64": "aea6520308b1f15511e69bd40b52ba9478143e6e1e8e49d57cd36410321b7b6f",
        "macos_aarch64": "bbf06d879070dfce2617c7d2bb19696bb1b2bcbb3b4ae009520e7166dd75dfc2",
    },
    "2.16.2": {
        "linux_aarch64": "e7df529f8db271d3def80538aa7fcd6f5abe306f7b01cb5b580138df68afb499",
        "linux_x86_64": "8ec09acc09534017e02318456f77e96947b2ab4d24d2eb580541405c45ea3b70",
        "macos_aarch64": "917366179b596d0dae13e194a26965229b09fef946e4a5892a47fa9b4f7e4ba1",
    },
    "2.17.0": {
        "linux_aarch64": "72adfef0ee39dd641627906fd7b244fcf21bdd8a87216a998ed74d9c74653aff",
        "linux_x86_64": "1c8f4d3990321949b9adc4dd1d88371873f9caa421d33ffc5265af052997616c",
        "macos_aarch64": "ee18b4fcd627c5e872eabb25092af6c808b6ec77948662c88fc5c89a60eb0211",
    },
    "2.17.1": {
        "linux_aarch64": "695741b80ea9b2603a8d3f423051476c02a9cf48f4721d18c4dafbe0a8a5ca91",
        "linux_x86_64": "10567f927153f9789e7e7c92bac27f13ca22dfa0a60dc03a831343c96f4efb9e",
        "macos_aarch64": "d43698039fd057ee6d7c3f908c4e9a6e310be6e77adda419bae3fee5ca7192fe",
    },
    "2.18.0": {
        "linux_aarch64": "4822904b3559d8a9c25f0fe5fef191cfc1352ceca42ca64f2a7bc7ae0ff4a1f5",
        "linux_x86_64": "39bd421ad125e4163d6e2d41ab0e158b583fb5c6f9254522fb87635b0e70b891",
        "macos_aarch64": "ec4133a215c59314e929e7cbe914579d3afbc7874d9fa924873ee633fe4f71d0",
    },
    "2.18.1": {
        "linux_aarch64": "1ba52b9c06ab8102b31e50acfaf56899b923171e603c8942f2bfeb181d6bb59e",
        "linux_x86_64": "8e0f27dbd92c6d380ae0ccfe73c7343f65c127b0aa98467c30c2e71eda7c76a4",
        "macos_aarch64": "98afa9c7f21481cdc6ccd09507a7878d533150fbb001840cc145e2132eb40942",
    },
    "2.19.0": {
        "linux_aarch64": "10f4bfbd33ee23408b98c67e63654f4697845f005555dcc6b790ecfaeabd1308",
        "linux_x86_64": "0b9dbed26ca64194cdadee6a471b916825be803c4608f0f6a68b8336f47fb7f3",
        "macos_aarch64": "821916beebd541c95b451dd911af442e11a7cb3aabde9084cab2be5c4d8b2bae",
    },
    "2.19.1": {
        "linux_aarch64": "4c0e78b6100545fd90934c557f1ce802e6a9a7fdb031025efc298efb4aa2e3bb",
        "linux_x86_64": "2cb4b20fa86b04c166db1616fd466d09ec850cc3b47607cf12225469e750c476",
        "macos_aarch64": "02c69369a82709827c6a5218c6697ee94dcd1397230319cc17c47a3342249354",
    },
    "2.20.0": {
        "linux_aarch64": "2bfbfb3dd0e22bffc45fe1e922390d27753e99261fab8a882e802cf98a0e078f",
        "linux_x86_64": "c7a9224185818094ed95c4e114d3efe77241db35fbf0b75251fb2bf6222dd6a7",
        "macos_aarch64": "52b122f0232fd7ab10f28d537ce08470d0b6dcac7fff9685432daac7f8a06c8f",
    },
    "2.21.0": {
        "linux_aarch64": "b07d15737406533898e36c7ef7944b1be18e9028dc521b9229952c537bbc5552",
        "linux_x86_64": "dcc8afd32930e42d5296b6ee19078b773706830af4ea97fbe503b9f5e0f820cb",
        "macos_aarch64": "56ecd7d47429acbe1df2694d50b75bf9fc3995ac92cb367cd9af6c4780ead712",
    },
    "2.22.0": {
        "linux_aarch64": "9a86a175f3dc1cff8f550a861fe40fae4eb2c161cc300e7afb236433bc838e48",
        "linux_x86_64": "364fb2fb3b2273f9489685ecc43372068f388339fbbe15a6637f78e60b253334",
        "macos_aarch64": "ab6d7f097da34647b41abdcb4ae4cdf95ae02d440e74fb8749504606b885f848",
    },
    "2.22.1": {
        "linux_aarch64": "18f3f758b86cf4afb8eb361b62f6635de62b1af6308f988cbb0d1757c42b70e8",
        "linux_x86_64": "fb8d8933e904476a96d3b9c0e9fd74d74a1e141d85315625d49e1e0cd945d03e",
        "macos_aarch64": "2c8acdcb2b4fbbd143c61ad3e47dcd23c534514bf0d45c3b12c6794a73e3d755",
    },
}
